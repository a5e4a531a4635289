<script lang="ts">
  import type { Message } from '../../shared/messages/message';
  import { wasCancelled } from '../../shared/result';
  import type { Preview, ReadOptions } from '../../shared/words/types';
  import { LISTS_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import FormDialog from '../widgets/FormDialog.svelte';
  import Picture from '../widgets/Picture.svelte';
  import Problem from '../widgets/Problem.svelte';
  import TextField from '../widgets/TextField.svelte';
  import ReadingOptions from './ReadingOptions.svelte';

  interface Props {
    preview: Preview;
  }

  let { preview }: Props = $props();

  const { t, listImport } = useApp();

  const givenName = $derived(preview.name);
  let name = $derived(givenName);
  let problem = $state.raw<Message>();

  const { entries, size, categories, skipped, skippedCount, assumptions } = $derived(preview);

  async function correct(changes: ReadOptions): Promise<void> {
    const reread = await listImport.reread({ ...preview.options, ...changes });
    problem = reread.ok || wasCancelled(reread) ? undefined : reread.problem;
  }
</script>

<FormDialog
  title={t('preview.title')}
  help={LISTS_HELP}
  wide
  action={t('preview.confirm')}
  onsubmit={() => listImport.keep(name)}
  onclose={() => listImport.cancel()}
>
  <div role="status" class="well anywhere">
    <strong>
      {t('preview.found', { size, categories: categories.length })}
      {skippedCount > 0 ? t('preview.leftOut', { count: skippedCount }) : ''}
    </strong>
    {#each assumptions as assumption, place (place)}<p>{t.text(assumption)}</p>{/each}
  </div>
  <Problem problem={problem ?? preview.problem} />
  <div class="found">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
    <div class="scrolls" tabindex="0">
      <table class="anywhere" aria-label={t('preview.words')}>
        <thead>
          <tr>
            <th>{t('column.word')}</th><th>{t('word.clue')}</th><th>{t('column.category')}</th>
          </tr>
        </thead>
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
          {t('preview.moreWords', { count: size - entries.length })}
        </p>{/if}
    </div>
    {#if skippedCount > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
      <div class="scrolls" tabindex="0">
        <table class="anywhere" aria-label={t('preview.lines')}>
          <thead>
            <tr>
              <th class="line">{t('preview.line')}</th><th>{t('preview.text')}</th><th>
                {t('preview.why')}
              </th>
            </tr>
          </thead>
          <tbody>
            {#each skipped as { line, text, reason }, place (place)}
              <tr>
                <td class="line">{line}</td><th scope="row">{text}</th><td>{t.text(reason)}</td>
              </tr>
            {/each}
          </tbody>
        </table>
        {#if skippedCount > skipped.length}<p class="note">
            {t('preview.moreLines', { count: skippedCount - skipped.length })}
          </p>{/if}
      </div>
    {/if}
  </div>
  <ReadingOptions {preview} onchange={correct} />
  <TextField label={t('lists.name')} bind:value={name} />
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
