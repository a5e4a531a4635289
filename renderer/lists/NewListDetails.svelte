<!-- @component A new list's name and language. -->
<script lang="ts">
  import { useApp } from '../state/app.svelte';
  import TextField from '../widgets/TextField.svelte';
  import LanguageSelect from './LanguageSelect.svelte';
  import type { NewList } from './new-list.svelte';

  interface Props {
    list: NewList;
  }

  let { list }: Props = $props();

  const { t } = useApp();
  const { draft } = $derived(list);
</script>

<div class="details">
  <TextField label={t('lists.name')} bind:value={() => draft.name, (name) => (draft.name = name)} />
  <LanguageSelect value={list.language} onchange={(language) => (list.language = language)} />
</div>

<style>
  .details {
    --text-large: var(--text-body);
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--space-3);
  }
</style>
