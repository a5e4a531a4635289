<script lang="ts">
  import { LOCALE_NAMES, LOCALES } from '../../shared/languages/locales';
  import { AVATAR_IDS, AVATARS } from '../../shared/players/names';
  import { LEVELS, type Player } from '../../shared/players/roster';
  import { useApp } from '../state/app.svelte';
  import Choice from '../widgets/Choice.svelte';
  import { takeFocus } from '../widgets/focus';
  import FormDialog from '../widgets/FormDialog.svelte';
  import Picture from '../widgets/Picture.svelte';
  import Select from '../widgets/Select.svelte';
  import TextField from '../widgets/TextField.svelte';

  interface Props {
    player: Player;
    onclose: () => void;
  }

  let { player, onclose }: Props = $props();

  const { t, household } = useApp();
  const levels = $derived(
    [undefined, ...LEVELS].map((value) => ({ value, label: t(`level.${value ?? 'none'}`) })),
  );
  const avatars = $derived(
    AVATAR_IDS.map((id) => ({ label: t(`avatar.${id}`), value: AVATARS[id] })),
  );
  const locales = $derived([
    { value: undefined, label: t('language.everyone') },
    ...LOCALES.map((value) => ({ value, label: LOCALE_NAMES[value] })),
  ]);

  let name = $derived(player.name ?? '');
  let avatar = $derived(player.avatar);
  let level = $derived(player.level);
  let locale = $derived(player.locale);

  const hasChanges = $derived(
    name !== (player.name ?? '') ||
      avatar !== player.avatar ||
      level !== player.level ||
      locale !== player.locale,
  );
</script>

<FormDialog
  title={t('players.editTitle')}
  action={t('common.save')}
  onsubmit={() => household.edit({ ...player, name, avatar, level, locale })}
  {hasChanges}
  wide
  {onclose}
>
  <div class="row">
    <TextField label={t('players.name')} bind:value={name} {@attach takeFocus} />
    <Select
      label={t('language.title')}
      value={locale}
      options={locales}
      onchange={(chosen) => (locale = chosen)}
    />
  </div>
  <Choice
    label={t('players.level')}
    value={level}
    options={levels}
    onchange={(chosen) => (level = chosen)}
  />
  <p class="note">{t(`level.${level ?? 'none'}.about`)}</p>
  <Choice
    label={t('players.picture')}
    value={avatar}
    options={avatars}
    onchange={(chosen) => (avatar = chosen)}
  >
    {#snippet face(emoji)}<span><Picture {emoji} /></span>{/snippet}
  </Choice>
</FormDialog>

<style>
  .row > :global(*) {
    flex: 1 1 14rem;
  }
  span {
    display: flex;
    font-size: var(--text-title);
  }
</style>
