<script lang="ts">
  import { LANGUAGES } from '../../shared/words/languages';
  import { useApp } from '../state/app.svelte';
  import Select from '../widgets/Select.svelte';

  interface Props {
    value: string | null;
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
  options={value ? known : [{ value: null, label: t('lists.noLanguage') }, ...known]}
  onchange={(language) => language && onchange(language)}
/>
