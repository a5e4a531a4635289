<!-- @component A list as it was read, before it is kept. -->
<script lang="ts">
  import type { Preview } from '../../../shared/reader/preview';
  import { PREVIEW_HELP } from '../../help/topics';
  import { useApp } from '../../state/app.svelte';
  import FormDialog from '../../widgets/FormDialog.svelte';
  import Problem from '../../widgets/Problem.svelte';
  import TextField from '../../widgets/TextField.svelte';
  import LanguageSelect from '../LanguageSelect.svelte';
  import Advanced from './Advanced.svelte';
  import SourceTable from './SourceTable.svelte';
  import Teaching from './Teaching.svelte';

  interface Props {
    preview: Preview;
  }

  let { preview }: Props = $props();

  const { t, listImport } = useApp();

  const givenName = $derived(preview.name);
  let name = $derived(givenName);

  const { size, categories, tables } = $derived(preview);

  /** In a long letter the words would start out of sight. */
  function showFirstWord(source: HTMLElement): void {
    requestAnimationFrame(() => {
      const first = source.querySelector('input:checked')?.getBoundingClientRect();
      const { top, height } = source.getBoundingClientRect();
      if (first && first.bottom > top + 0.8 * height)
        source.scrollTop = first.top - top - height / 2;
    });
  }
</script>

<FormDialog
  title={t('preview.title')}
  help={PREVIEW_HELP}
  wide
  action={t('preview.confirm')}
  onsubmit={() => listImport.keep(name === givenName ? undefined : name)}
  onclose={() => listImport.cancel()}
>
  <div class="row top">
    <strong role="status" aria-busy={listImport.isCounting}>
      {t('preview.found', { size, categories })}
    </strong>
    <Teaching {preview} />
  </div>
  <Problem problem={listImport.rereadProblem ?? preview.problem ?? preview.warning} />
  <div class="source scrolls" {@attach showFirstWord}>
    {#each tables as table, place (place)}
      <SourceTable {table} {place} isOneOfSheets={tables.length > 1 && table.name !== undefined} />
    {/each}
  </div>
  <div class="details">
    <TextField
      label={t('lists.name')}
      bind:value={() => name, (typed) => listImport.noteName((name = typed))}
    />
    <LanguageSelect
      value={listImport.corrections.language ?? preview.language}
      onchange={(language) => listImport.correct({ language })}
    />
  </div>
  {#snippet aside()}<Advanced {preview} />{/snippet}
</FormDialog>

<style>
  [aria-busy='true'] {
    color: var(--ink-soft);
  }

  .top {
    min-height: var(--target);
    margin-block: calc(-1 * var(--space-2)) 0;
  }

  .top > :global(button) {
    font-size: var(--text-small);
  }

  .source {
    max-height: max(9rem, 100vh - 23.5rem);
    overflow: auto;
    border: 1px solid var(--line-soft);
    border-radius: var(--radius-small);
    scroll-padding-top: calc(2 * var(--target));
  }

  .details {
    --text-large: var(--text-body);
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: var(--space-3);
  }
</style>
