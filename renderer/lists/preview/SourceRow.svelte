<!-- @component A line of the preview: its tick, and its cells or else why it was left out. -->
<script lang="ts">
  import Check from 'virtual:icon/check';
  import { message } from '../../../shared/base/message';
  import type { PreviewRow } from '../../../shared/reader/preview';
  import { MAX_WORD_LENGTH } from '../../../shared/words/limits';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import type { TableCorrections } from './table-corrections';

  interface Props {
    row: PreviewRow;
    corrections: TableCorrections;
    isCurrent: boolean;
    onfocus: () => void;
  }

  let { row, corrections, isCurrent, onfocus }: Props = $props();

  const { t } = useApp();
  const id = $props.id();

  const { index, sectionEnd } = $derived(row);
  const { columns } = $derived(corrections.table);
  const isTicked = $derived(corrections.isTicked(row));
  const isEither = $derived(corrections.isEither(row));
  const tabindex = $derived(isCurrent ? 0 : -1);
  /** A title or a remark runs across all the columns. */
  const isWhole = $derived(row.leftOut !== undefined && row.cells.filter(Boolean).length === 1);
  const shown = $derived(
    isWhole ? [row.cells.findIndex(Boolean)] : columns.map((column) => column.index),
  );
  const words = $derived(shown.filter((column) => isWhole || corrections.uses[column] === 'word'));
  const name = $derived(
    words
      .map((column) => corrections.textAt(row, column))
      .join(' ')
      .trim(),
  );
  const guess = $derived(sectionEnd ? undefined : row.leftOut);
  const reason = $derived(row.taught === false ? message('preview.likeUnticked') : guess);
  const note = $derived(isTicked ? row.fault : reason);

  function toggle(): void {
    corrections.tick(index, index, !isTicked);
  }

  function onClick({ target }: MouseEvent): void {
    if (target instanceof Element && !target.closest('input, textarea, button')) toggle();
  }

  /** Enter finishes a changed word and Esc takes the change back. Otherwise both go to the form. */
  function onKey(
    event: KeyboardEvent & { currentTarget: HTMLTextAreaElement },
    column: number,
  ): void {
    const [field, before] = [event.currentTarget, corrections.textAt(row, column)];
    const isChanged = field.value !== before;
    if (event.isComposing || !(event.key === 'Enter' || (event.key === 'Escape' && isChanged)))
      return;
    event.preventDefault();
    if (event.key === 'Escape') field.value = before;
    else if (isChanged) corrections.edit(row, column, field.value);
    else field.form?.requestSubmit();
  }

  /** A field may wrap between words, but is never narrower than one. */
  function longestWordIn(text: string): number {
    return Math.min(MAX_WORD_LENGTH, Math.max(...text.split(' ').map(({ length }) => length)));
  }
</script>

<tr
  class={[row.mark, { isTicked, isFaulty: isTicked && row.fault, isHeading: sectionEnd }]}
  onclick={onClick}
  onfocusin={onfocus}
>
  <td class="tick">
    <input
      type="checkbox"
      aria-label={name || row.text || t('preview.line', { line: row.line })}
      aria-describedby={note && id}
      checked={isTicked}
      {tabindex}
      onchange={toggle}
    />
    <span class="box">
      {#if isTicked}<Check />{/if}
    </span>
  </td>
  {#each shown as column (column)}
    {const text = $derived(corrections.textAt(row, column))}
    <td colspan={isWhole ? columns.length : 1}>
      <div class="cell">
        {#if isTicked && words.includes(column)}
          <textarea
            class="field"
            rows="1"
            style:--letters={longestWordIn(text)}
            dir="auto"
            spellcheck="false"
            autocomplete="off"
            maxlength="500"
            aria-label={t('preview.wordOnLine', { line: row.line })}
            value={text}
            {tabindex}
            onkeydown={(event) => onKey(event, column)}
            onchange={(event) => corrections.edit(row, column, event.currentTarget.value)}
          ></textarea>
        {:else}
          <span dir="auto" class={{ unused: !corrections.uses[column] }}>{text}</span>
        {/if}
        {#if note && column === shown.at(-1)}<span {id} class="note">{t.text(note)}</span>{/if}
        {#if isTicked && isEither !== undefined && column === words.at(-1)}
          <Button
            {tabindex}
            aria-pressed={isEither}
            onclick={() => corrections.setEither(row, !isEither)}
          >
            {t('preview.either')}
          </Button>
        {/if}
        {#if sectionEnd && column === shown.at(-1)}
          {const hasTicks = $derived(corrections.hasTicks(index + 1, sectionEnd))}
          <Button {tabindex} onclick={() => corrections.tick(index, sectionEnd, !hasTicks)}>
            {t(hasTicks ? 'preview.untickSection' : 'preview.tickSection')}
          </Button>
        {/if}
      </div>
    </td>
  {/each}
</tr>

<style>
  tr {
    color: var(--ink-soft);
    cursor: pointer;
  }

  .isTicked {
    background: var(--accent-soft);
    color: var(--ink);
  }

  .isHeading {
    color: var(--ink);
    font-weight: 900;
  }

  .offered {
    outline: 2px dashed var(--ink);
    outline-offset: -4px;
  }

  .taught > .tick {
    border-inline-start: 4px solid var(--ink-soft);
  }

  td {
    padding-block: 0;
  }

  .tick {
    position: relative;
    width: var(--target);
    min-width: var(--target);
    padding: 0;
  }

  .tick input {
    display: block;
    width: var(--target);
    height: var(--target);
    border-radius: var(--radius-small);
    outline-offset: -3px;
    appearance: none;
    cursor: pointer;
  }

  .box {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    width: calc(1.6 * var(--unit));
    height: calc(1.6 * var(--unit));
    margin: auto;
    border: var(--border);
    border-radius: calc(var(--radius-small) * 0.7);
    background: var(--surface);
    font-size: var(--unit);
    pointer-events: none;
  }

  .isTicked .box {
    background: var(--accent);
    color: var(--on-fill);
  }

  .isFaulty .box {
    background: var(--bad);
  }

  .cell {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 var(--space-3);
  }

  .cell :global(button) {
    margin-block: var(--space-1) var(--space-2);
    font-size: var(--text-small);
  }

  .field {
    field-sizing: content;
    width: auto;
    min-width: max(var(--target), var(--letters) * 1ch + 1em);
    max-width: 100%;
    align-content: center;
    resize: none;
    margin-inline: calc(-1 * var(--space-2));
    padding-inline: var(--space-2);
    border-color: transparent;
    background: none;
    font: 700 var(--text-large) var(--font-tile);
    outline-offset: -3px;
  }

  .field:hover,
  .field:focus {
    border-color: var(--line-soft);
    background: var(--surface);
  }

  .unused {
    color: var(--ink-soft);
  }

  .note {
    font-style: italic;
  }

  .isFaulty .note {
    color: var(--ink);
    font-weight: 800;
  }
</style>
