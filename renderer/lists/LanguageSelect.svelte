<script lang="ts">
  import { LANGUAGES, UNKNOWN_LANGUAGE } from '../../shared/languages/table';
  import { useApp } from '../state/app.svelte';
  import Select from '../widgets/Select.svelte';

  interface Props {
    value: string;
    onchange: (language: string) => void;
  }

  let { value, onchange }: Props = $props();

  const { t } = useApp();

  const known = $derived(
    LANGUAGES.map((language) => ({ value: language, label: t.languageName(language) })).sort(
      (a, b) => a.label.localeCompare(b.label, t.language),
    ),
  );
</script>

<Select
  label={t('lists.language')}
  {value}
  options={value === UNKNOWN_LANGUAGE ? [{ value, label: t('lists.noLanguage') }, ...known] : known}
  {onchange}
/>
