<!-- @component What a parent has to answer before a list is kept. -->
<script lang="ts">
  import { useApp } from '../state/app.svelte';
  import ChangesDialog from './ChangesDialog.svelte';
  import LanguageDialog from './LanguageDialog.svelte';
  import ReplaceDialog from './ReplaceDialog.svelte';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  const { listImport } = useApp();
  const { question } = $derived(listImport);
</script>

{#if question && 'namesake' in question}
  <ReplaceDialog
    list={question.namesake}
    onanswered={(replaces) => listImport.answer({ replaces })}
    {onclose}
  />
{:else if question && 'languages' in question}
  <LanguageDialog
    choices={question.languages}
    onanswered={(language) => listImport.answer({ language })}
    {onclose}
  />
{:else if question}
  <ChangesDialog
    changes={question.changes}
    onanswered={(corrected) => listImport.answer({ corrected })}
    {onclose}
  />
{/if}
