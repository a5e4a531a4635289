<script lang="ts">
  import { counted } from '../../shared/text';
  import { CANCELLED, type Preview, type ReadOptions } from '../../shared/words/types';
  import FormDialog from '../widgets/FormDialog.svelte';
  import Picture from '../widgets/Picture.svelte';
  import Problem from '../widgets/Problem.svelte';
  import TextField from '../widgets/TextField.svelte';
  import { listImport } from './list-import.svelte';
  import ReadingOptions from './ReadingOptions.svelte';

  interface Props {
    preview: Preview;
  }

  let { preview }: Props = $props();

  const givenName = $derived(preview.name);
  let name = $derived(givenName);
  let problem = $state('');

  const { entries, size, categories, skipped, skippedCount, assumptions } = $derived(preview);

  async function correct(changes: ReadOptions): Promise<void> {
    const reread = await listImport.reread({ ...preview.options, ...changes });
    problem = reread.ok || reread.problem === CANCELLED ? '' : reread.problem;
  }
</script>

<FormDialog
  title="Is this right?"
  help="lists"
  wide
  action="Use this list"
  onsubmit={() => listImport.keep(name)}
  onclose={() => listImport.cancel()}
>
  <div role="status" class="well anywhere">
    <strong>
      Found {counted(size, 'word')}{categories.length > 0
        ? ` in ${counted(categories.length, 'category', 'categories')}`
        : ''}.
      {skippedCount > 0 ? `${counted(skippedCount, 'line')} left out.` : ''}
    </strong>
    {#each assumptions as assumption (assumption)}<p>{assumption}</p>{/each}
  </div>
  <Problem text={problem || (preview.problem ?? '')} />
  <div class="found">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
    <div class="scrolls" tabindex="0">
      <table class="anywhere" aria-label="Words found">
        <thead><tr><th>Word</th><th>Clue</th><th>Category</th></tr></thead>
        <tbody>
          {#each entries as { word, clue, category, picture }, place (place)}
            <tr>
              <th scope="row">{word}</th><td>
                {#if picture}<Picture emoji={picture} />{/if}
                {clue}
              </td><td>{category}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if size > entries.length}<p class="note">
          and {counted(size - entries.length, 'more word')}
        </p>{/if}
    </div>
    {#if skippedCount > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
      <div class="scrolls" tabindex="0">
        <table class="anywhere" aria-label="Lines left out">
          <thead><tr><th class="line">Line</th><th>Left out</th><th>Why</th></tr></thead>
          <tbody>
            {#each skipped as { line, text, reason }, place (place)}
              <tr><td class="line">{line}</td><th scope="row">{text}</th><td>{reason}</td></tr>
            {/each}
          </tbody>
        </table>
        {#if skippedCount > skipped.length}<p class="note">
            and {counted(skippedCount - skipped.length, 'more line')}
          </p>{/if}
      </div>
    {/if}
  </div>
  <ReadingOptions {preview} onchange={correct} />
  <TextField label="List name" bind:value={name} />
</FormDialog>

<style>
  .found {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-3);
    font-size: var(--text-small);
  }

  .scrolls {
    max-height: 12rem;
    border: 1px solid var(--line-soft);
    border-radius: var(--radius-small);
  }

  thead,
  .line {
    white-space: nowrap;
  }

  .note {
    padding: var(--space-2);
  }
</style>
