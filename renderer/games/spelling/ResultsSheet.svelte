<!-- @component A player's latest tests, on one page. -->
<script lang="ts">
  import { firstFew } from '../../../shared/base/message';
  import { shortened } from '../../../shared/base/text';
  import type { Background } from '../../../shared/games/spelling/opening';
  import { testsOn } from '../../../shared/games/spelling/standing';
  import { displayName } from '../../../shared/players/names';
  import { listName } from '../../../shared/words/list-names';
  import { useApp } from '../../state/app.svelte';

  interface Props {
    background: Background;
  }

  let { background }: Props = $props();

  /** A term has fewer weeks than this, and a page has room for no more. */
  const MOST_TESTS = 18;
  const MOST_WORDS_MISSED = 6;
  const LONGEST_CELL = 60;

  const { t, household } = useApp();

  const tests = $derived(
    [...new Map(background.lists.map(({ chosen }) => [chosen.list.id, chosen])).values()]
      .flatMap((chosen) =>
        testsOn(chosen, background.records).map((test) => ({
          ...test,
          name: listName(chosen.list, t),
        })),
      )
      .sort((a, b) => a.day.localeCompare(b.day))
      .slice(-MOST_TESTS),
  );
</script>

<p class="anywhere"><bdi>{t.text(displayName(household.player))}</bdi></p>
<table>
  <thead>
    <tr>
      <th>{t('common.date')}</th><th>{t('spelling.course.list')}</th><th>
        {t('sheet.results.score')}
      </th><th>{t('sheet.results.missed')}</th>
    </tr>
  </thead>
  <tbody>
    {#each tests as { id, day, name, right, answered, isFinished, missed } (id)}
      <tr>
        <td>{t.day(`${day}T12:00`)}</td>
        <td class="anywhere"><bdi>{shortened(name, LONGEST_CELL / 2)}</bdi></td>
        <td>
          {t(isFinished ? 'sheet.results.finished' : 'sheet.results.unfinished', {
            right,
            answered,
          })}
        </td>
        <td class="anywhere">
          <bdi>
            {shortened(firstFew(missed, MOST_WORDS_MISSED).map(t.text).join(', '), LONGEST_CELL)}
          </bdi>
        </td>
      </tr>
    {:else}
      <tr><td colspan="4">{t('sheet.results.none')}</td></tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    margin-top: 5mm;
    table-layout: fixed;
  }

  th,
  td {
    padding: 1mm 2mm;
    border-bottom: 0.5pt solid var(--print-rule);
    color: inherit;
    font-size: 9.5pt;
    line-height: 1.2;
  }

  th:last-child {
    width: 40%;
  }
</style>
