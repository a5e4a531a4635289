<!-- @component The sheets that can be printed. Those with a list's words have them in the test's order. -->
<script lang="ts">
  import { RIGHT_TO_LEFT } from '../../../shared/base/text';
  import type { Background } from '../../../shared/games/spelling/opening';
  import { gapSentence } from '../../../shared/games/spelling/prompt';
  import { keyOf, wordsOf } from '../../../shared/games/spelling/word';
  import { listName } from '../../../shared/words/list-names';
  import { writtenOf, type ChosenList } from '../../../shared/words/types';
  import PrintDialog from '../../play/PrintDialog.svelte';
  import { useApp } from '../../state/app.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import ResultsSheet from './ResultsSheet.svelte';

  interface Props {
    chosen: ChosenList;
    /** Absent during a test, when only the list to read out is on offer. */
    background?: Background;
    onclose: () => void;
  }

  let { chosen, background, onclose }: Props = $props();

  const KINDS = ['practice', 'test', 'list', 'results'] as const;
  /** A longer word gets two wider boxes to be written in. */
  const LONGEST_FOR_THREE = 12;

  const { t } = useApp();

  let kind = $derived<(typeof KINDS)[number]>(background ? 'practice' : 'list');

  const words = $derived(wordsOf(chosen));
  const name = $derived(listName(chosen.list, t));
  const tries = $derived(
    words.some(({ entry }) => entry.word.length > LONGEST_FOR_THREE) ? [1, 2] : [1, 2, 3],
  );
  const isRightToLeft = $derived(words.every(({ entry }) => RIGHT_TO_LEFT.test(entry.word)));
</script>

<PrintDialog name={t('sheet.fileName', { name, kind: t(`sheet.${kind}`) })} {onclose}>
  <Choice
    label={t('sheet.which')}
    value={kind}
    options={KINDS.filter((one) => background || one === 'list').map((value) => ({
      value,
      label: t(`sheet.${value}`),
    }))}
    onchange={(value) => (kind = value)}
  />
  <p class="note">{t(`sheet.${kind}.about`)}</p>
  {#snippet sheet()}
    <h1>{t(`sheet.${kind}`)}</h1>
    {#if kind === 'results' && background}<ResultsSheet {background} />{:else}<p class="anywhere">
        <bdi>{name}</bdi>
      </p>
      {#if kind !== 'list'}<p class="blanks">
          <span>{t('players.name')}</span><span>{t('common.date')}</span>
        </p>{/if}
      <table class={kind} style:--rows={words.length} dir={isRightToLeft ? 'rtl' : 'ltr'}>
        {#if kind === 'practice'}
          <thead>
            <tr>
              <th>{t('sheet.look')}</th>
              {#each tries as number (number)}<th>{t('sheet.try', { number })}</th>{/each}
            </tr>
          </thead>
        {/if}
        <tbody>
          {#each words as word, place (keyOf(word))}
            <tr>
              {#if kind !== 'practice'}<td class="number">{t.number(place + 1)}</td>{/if}
              <td class="word anywhere" lang={word.language}>
                {#if kind !== 'test'}<bdi>{writtenOf(word.entry)}</bdi>{/if}
              </td>
              {#if kind === 'practice'}
                {#each tries as number (number)}<td></td>{/each}
              {:else}
                <td class="anywhere">
                  <bdi>{kind === 'test' ? gapSentence(word, words) : word.entry.clue}</bdi>
                </td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
      {#if kind === 'test'}<p class="marks">{t('sheet.marks', { size: words.length })}</p>{/if}{/if}
  {/snippet}
</PrintDialog>

<style>
  .blanks {
    display: flex;
    gap: 10mm;
    margin-top: 7mm;
  }

  .blanks span {
    flex: 1;
    border-bottom: 0.5pt solid var(--print-rule);
  }

  table {
    margin-top: 6mm;
  }

  th,
  td {
    padding: 1mm 2.5mm;
    border-bottom: 0.5pt solid var(--print-rule);
    color: inherit;
    font-size: 11pt;
  }

  .practice {
    table-layout: fixed;
  }

  .practice :is(th, td) {
    border: 0.5pt solid var(--print-rule);
  }

  /* Up to twenty words share one page. */
  .practice td,
  .test td {
    height: clamp(9.5mm, 190mm / var(--rows), 15mm);
  }

  .test td {
    vertical-align: bottom;
  }

  /* Two lines of a sentence fit in the lowest row. */
  :is(.test, .list) td:last-child {
    padding-block: 0.5mm;
    font-size: 10pt;
    line-height: 1.15;
  }

  .number {
    width: 12mm;
  }

  .word {
    font: 700 16pt / 1.3 var(--font-print-word);
  }

  :is(.test, .list) .word {
    width: 40%;
  }

  .marks {
    margin-top: 8mm;
    text-align: end;
  }
</style>
