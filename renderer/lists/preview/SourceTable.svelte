<!-- @component One sheet, table or stretch of lines, laid out as the file has it. -->
<script lang="ts">
  import type { PreviewTable } from '../../../shared/reader/preview';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import Switch from '../../widgets/Switch.svelte';
  import SourceRow from './SourceRow.svelte';
  import { TableCorrections } from './table-corrections';

  interface Props {
    table: PreviewTable;
    place: number;
    isOneOfSheets: boolean;
  }

  let { table, place, isOneOfSheets }: Props = $props();

  const ROWS_AT_A_TIME = 100;
  const USES = ['word', 'clue', 'category'] as const;
  const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

  const { t, listImport } = useApp();

  let pages = $state(1);
  /** Only this row's controls take Tab, so that a long list is no maze. The arrows move it. */
  let current = $state(0);

  const corrections = $derived(new TableCorrections(listImport, table, place));
  const { columns, size } = $derived(table);
  const isOn = $derived(corrections.hasTicks(0, size));
  const isGrid = $derived(columns.length > 1);
  const perPage = $derived(
    Math.ceil(Math.min(ROWS_AT_A_TIME, (5 * ROWS_AT_A_TIME) / columns.length)),
  );
  const rows = $derived(table.rows.slice(0, pages * perPage));
  const isEveryColumn = $derived(columns.every(({ index }) => corrections.uses[index] === 'word'));

  function onKey(event: KeyboardEvent & { currentTarget: HTMLTableSectionElement }): void {
    const step = STEPS[event.key];
    if (!step || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const all = [
      ...(event.currentTarget.closest('form')?.querySelectorAll<HTMLTableRowElement>('tbody tr') ??
        []),
    ];
    const here = all.findIndex((one) => one === event.currentTarget.rows[current]);
    const row = all[Math.max(0, Math.min(all.length - 1, here + step))];
    const column = event.target.closest('td')?.cellIndex ?? 0;
    (row?.cells[column]?.querySelector('textarea') ?? row?.querySelector('input'))?.focus();
  }
</script>

{#if isOneOfSheets}
  <div class="sheet">
    <Switch
      label={t('preview.sheet', { name: table.name ?? '' })}
      about={isOn ? undefined : t.text(table.leftOut) || undefined}
      checked={isOn}
      onchange={(on) => corrections.tick(0, size, on)}
    />
  </div>
{/if}
{#if isOn || !isOneOfSheets}
  <table aria-label={table.name ?? t('preview.lines')}>
    {#if isGrid}
      <thead>
        <tr>
          <td></td>
          {#each columns as { index, label } (index)}
            <th scope="col">
              <span class="label" dir="auto">{t.text(label)}</span>
              <span class="uses" role="group" aria-label={t.text(label)}>
                {#each USES as use (use)}
                  <Button
                    aria-pressed={corrections.uses[index] === use}
                    onclick={() => corrections.use(index, use)}
                  >
                    {t(`preview.use.${use}`)}
                  </Button>
                {/each}
              </span>
            </th>
          {/each}
        </tr>
      </thead>
    {/if}
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
    <tbody onkeydown={onKey}>
      {#each rows as row, at (row.index)}
        <SourceRow
          {row}
          {corrections}
          isCurrent={at === Math.min(current, rows.length - 1)}
          onfocus={() => (current = at)}
        />
      {/each}
    </tbody>
  </table>
  {#if rows.length < size || (isGrid && !isEveryColumn)}
    <div class="row more">
      {#if rows.length < table.rows.length}
        <Button onclick={() => (pages += 1)}>{t('preview.showMore')}</Button>
      {/if}
      <p class="note grow">
        {rows.length < size ? t('preview.moreLines', { count: size - rows.length }) : ''}
      </p>
      {#if isGrid && !isEveryColumn}
        <Button onclick={() => corrections.useEveryColumn()}>{t('preview.everyColumn')}</Button>
      {/if}
    </div>
  {/if}
{/if}

<style>
  .sheet {
    padding: 0 var(--space-2);
    background: var(--accent-soft);
  }

  thead {
    position: sticky;
    top: 0;
    z-index: 2;
    background: var(--surface);
    box-shadow: 0 1px 0 var(--line-soft);
  }

  th {
    padding-bottom: var(--space-2);
  }

  .label {
    display: block;
    color: var(--ink);
  }

  .uses {
    --button-padding: var(--space-2);
    display: flex;
    gap: var(--space-2) var(--space-1);
  }

  .uses > :global(button) {
    flex: none;
  }

  @container style(--rems-across < 45) {
    .uses {
      flex-direction: column;
    }

    thead {
      position: static;
    }
  }

  .more {
    padding: var(--space-2);
    font-size: var(--text-small);
  }
</style>
