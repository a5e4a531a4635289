<!-- @component Every language by its own name, so that anyone can find theirs. -->
<script lang="ts">
  import { LOCALE_NAMES, LOCALES, type Locale } from '../../shared/languages/locales';
  import { SETTINGS_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Switch from '../widgets/Switch.svelte';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  const { t, household, language, navigation, settings } = useApp();

  const { name, locale: own } = $derived(household.player);
  const options = $derived([
    ...LOCALES.map((value) => ({ value, label: LOCALE_NAMES[value] })),
    { value: undefined, label: t(own ? 'language.everyone' : 'language.system') },
  ]);

  const everyonesAtFirst = settings.stored.locale;

  /** A language that was chosen just before the switch was meant for this player alone. */
  async function setOwn(isOwn: boolean): Promise<void> {
    await language.chooseForPlayer(isOwn ? language.wanted : undefined);
    if (isOwn) language.chooseForEveryone(everyonesAtFirst);
  }

  function choose(locale: Locale | undefined): void {
    if (own) void language.chooseForPlayer(locale);
    else language.chooseForEveryone(locale);
  }
</script>

<Dialog title={t('language.title')} help={SETTINGS_HELP} {onclose}>
  {#if name}
    <Switch label={t('language.onlyFor', { name })} checked={own !== undefined} onchange={setOwn} />
  {/if}
  <!-- They stay where they are when a right-to-left language is tried. -->
  <div dir="ltr">
    <Choice
      label={t('language.title')}
      labelAt="nowhere"
      value={navigation.run.locale ?? own ?? settings.stored.locale}
      {options}
      onchange={choose}
    >
      {#snippet face(locale, label)}<span lang={locale} dir="auto">{label}</span>{/snippet}
    </Choice>
  </div>
</Dialog>

<style>
  div :global(label) {
    flex: 1 1 30%;
  }
</style>
