<!-- @component All that the set-up does not ask. -->
<script lang="ts">
  import { rulesOf, type PartyOptions } from '../../../shared/games/party/apply';
  import { NUMBER_GAME_IDS } from '../../../shared/numbers/rules';
  import ChosenWords from '../../lists/ChosenWords.svelte';
  import ScenePicker from '../../play/ScenePicker.svelte';
  import { useApp } from '../../state/app.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Switch from '../../widgets/Switch.svelte';

  interface Props {
    onchange: (options: PartyOptions) => void;
    onclose: () => void;
  }

  let { onchange, onclose }: Props = $props();

  const { t, household } = useApp();

  const sides = $derived([
    { value: false, label: t('party.eachOther') },
    { value: true, label: t('party.allTogether') },
  ]);
  const sources = $derived([
    { value: false, label: t('party.weSet') },
    { value: true, label: t('party.computerDraws') },
  ]);
  const games = $derived(
    NUMBER_GAME_IDS.map((value) => ({ value, label: t(`game.${value}.title`) })),
  );

  const save = $derived(household.saveOf('party'));
  const { plays, allTogether = false } = $derived(save);
  const { isFair, computerDraws } = $derived(rulesOf(save, household.roster));
</script>

<Dialog title={t('common.options')} wide {onclose}>
  <Choice
    labelAt="beside"
    label={t('party.sides')}
    value={allTogether}
    options={sides}
    onchange={(value) => onchange({ allTogether: value })}
  />
  {#if allTogether}<p class="note">{t('party.allTogether.about')}</p>{/if}
  <Switch
    label={t('party.fairPlay')}
    about={t('party.fairPlay.about')}
    checked={isFair}
    onchange={(fairPlay) => onchange({ fairPlay })}
  />
  {#if plays !== 'words'}
    <Choice
      labelAt="beside"
      label={t('party.plays.numbers')}
      value={save.numberGame}
      options={games}
      onchange={(numberGame) => onchange({ numberGame })}
    />
  {/if}
  {#if plays !== 'numbers'}
    {#if !allTogether}
      <Choice
        labelAt="beside"
        label={t('party.source')}
        value={computerDraws}
        options={sources}
        onchange={(value) => onchange({ computerDraws: value })}
      />
    {/if}
    {#if computerDraws}<ChosenWords game="party" />{/if}
    <ScenePicker value={save.scene} onchange={(scene) => onchange({ scene })} />
  {/if}
</Dialog>
