<script lang="ts">
  import { LANGUAGES, UNKNOWN_LANGUAGE } from '../../shared/languages/table';
  import { useApp } from '../state/app.svelte';
  import Select from '../widgets/Select.svelte';

  interface Props {
    /** Undefined until one is chosen. */
    value: string | undefined;
    onchange: (language: string) => void;
  }

  let { value, onchange }: Props = $props();

  const { t } = useApp();

  const shown = $derived(value ?? UNKNOWN_LANGUAGE);
  const known = $derived(
    LANGUAGES.map((language) => ({ value: language, label: t.languageName(language) })).sort(
      (a, b) => a.label.localeCompare(b.label, t.language),
    ),
  );
</script>

<Select
  label={t('lists.language')}
  value={shown}
  options={shown === UNKNOWN_LANGUAGE
    ? [{ value: shown, label: t('lists.noLanguage') }, ...known]
    : known}
  {onchange}
/>
