<script lang="ts">
  import { AVATAR_IDS, AVATARS } from '../../shared/family/names';
  import { LEVELS, type Player } from '../../shared/family/roster';
  import { useApp } from '../state/app.svelte';
  import Choice from '../widgets/Choice.svelte';
  import { takeFocus } from '../widgets/focus';
  import FormDialog from '../widgets/FormDialog.svelte';
  import Picture from '../widgets/Picture.svelte';
  import TextField from '../widgets/TextField.svelte';

  interface Props {
    player: Player;
    onclose: () => void;
  }

  let { player, onclose }: Props = $props();

  const { t, household } = useApp();
  const LEVEL_OPTIONS = [undefined, ...LEVELS].map((value) => ({
    value,
    label: t(`level.${value ?? 'none'}`),
  }));
  const OPTIONS = AVATAR_IDS.map((id) => ({ label: t(`avatar.${id}`), value: AVATARS[id] }));

  let name = $derived(player.name ?? '');
  let avatar = $derived(player.avatar);
  let level = $derived(player.level);
</script>

<FormDialog
  title={t('players.editTitle')}
  action={t('common.save')}
  onsubmit={() => household.edit({ id: player.id, name, avatar, level })}
  wide
  {onclose}
>
  <TextField label={t('players.name')} bind:value={name} {@attach takeFocus} />
  <Choice
    label={t('players.level')}
    value={level}
    options={LEVEL_OPTIONS}
    onchange={(chosen) => (level = chosen)}
  />
  <p class="note">{t(`level.${level ?? 'none'}.about`)}</p>
  <Choice
    label={t('players.picture')}
    value={avatar}
    options={OPTIONS}
    onchange={(chosen) => (avatar = chosen)}
  >
    {#snippet face(emoji)}<span><Picture {emoji} /></span>{/snippet}
  </Choice>
</FormDialog>

<style>
  span {
    display: flex;
    font-size: var(--text-title);
  }
</style>
