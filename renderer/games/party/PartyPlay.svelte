<script lang="ts">
  import Flag from 'virtual:icon/flag';
  import Plus from 'virtual:icon/plus';
  import { onMount } from 'svelte';
  import { isOver } from '../../../shared/games/party/match';
  import { nameAt } from '../../../shared/games/party/news';
  import { isNumberDue, roundNumber, setterOf } from '../../../shared/games/party/schedule';
  import type { Match } from '../../../shared/games/party/state';
  import Panel from '../../play/Panel.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import ConfirmDialog from '../../widgets/ConfirmDialog.svelte';
  import { takeFocus } from '../../widgets/focus';
  import Tool from '../../widgets/Tool.svelte';
  import { PartyController } from './controller.svelte';
  import Finale from './Finale.svelte';
  import NumberRound from './NumberRound.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import SetWord from './SetWord.svelte';
  import WordRound from './WordRound.svelte';

  interface Props {
    match: Match;
  }

  let { match }: Props = $props();

  const app = useApp();
  const { t } = app;
  const controller = new PartyController(app);

  let isEnding = $state(false);

  const { word, number } = $derived(match);

  onMount(() => {
    if (!word && !number && (match.choice || isNumberDue(match))) void controller.moveOn(match);
  });
</script>

<Panel id="party" showsPlayer={false}>
  {#snippet tools()}
    <strong class="well">
      {t('party.round', { round: roundNumber(match), rounds: match.rounds })}
    </strong>
    {#if !isOver(match)}
      <Tool
        label={t('party.another')}
        icon={Plus}
        onclick={() => controller.play({ type: 'open', matchId: null })}
      />
      <Tool label={t('party.end')} icon={Flag} onclick={() => (isEnding = true)} />
    {/if}
  {/snippet}
  {#if !isOver(match)}<Scoreboard {match} />{/if}
  {#if isOver(match)}
    <Finale {controller} {match} />
  {:else if word}
    <WordRound {controller} {match} {word} />
  {:else if number}
    <NumberRound {controller} {match} {number} />
  {:else}
    <div class="waiting">
      {#if match.choice}
        <Button primary onclick={() => controller.moveOn(match)} {@attach takeFocus}>
          {t('party.draw')}
        </Button>
      {:else}
        <SetWord
          setter={nameAt(match, setterOf(match))}
          onset={(typed, clue) =>
            controller.play({ type: 'setWord', typed, clue, language: t.language })}
          onpick={(drawn) => controller.play({ type: 'deal', matchId: match.id, drawn })}
        />
      {/if}
    </div>
  {/if}
</Panel>

{#if isEnding}
  <ConfirmDialog
    title={t('party.end.title')}
    action={t('party.end.confirm')}
    keep={t('common.keepPlaying')}
    onconfirm={() => controller.play({ type: 'end' })}
    onclose={() => (isEnding = false)}
  >
    {t('party.end.warning')}
  </ConfirmDialog>
{/if}

<style>
  .waiting {
    display: grid;
    align-self: center;
    width: min(56rem, 100%);
    margin-block: auto;
  }
</style>
