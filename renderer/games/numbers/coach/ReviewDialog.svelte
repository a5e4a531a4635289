<script lang="ts">
  import { message, sentences } from '../../../../shared/messages/message';
  import { answerMessage, type Wording } from '../../../../shared/numbers/answers';
  import { rowsOf } from '../../../../shared/numbers/game';
  import type { NumberGame } from '../../../../shared/numbers/state';
  import { useApp } from '../../../state/app.svelte';
  import Dialog from '../../../widgets/Dialog.svelte';
  import { Fetched } from '../../../widgets/fetched.svelte';
  import Verdict from '../../../widgets/Verdict.svelte';
  import { COACH_HELP } from '../help';

  interface Props {
    game: NumberGame;
    wording: Wording;
    onclose: () => void;
  }

  let { game, wording, onclose }: Props = $props();

  const app = useApp();
  const { t } = app;

  const rows = $derived(rowsOf(game));
  const review = new Fetched(() => app.coach.review(game.rules, rows));
  const atStart = $derived(review.value?.rows[0]?.before ?? 1);

  const summary = $derived.by(() => {
    if (!review.value) return message('review.thinking');
    const { certainAfter } = review.value;
    return sentences(
      message('review.start', { count: atStart }),
      certainAfter === null
        ? message('review.uncertain')
        : message('review.certainAfter', { row: certainAfter + 1 }),
    );
  });

  // On a plain scale every bar after the second would be too short to see.
  function widthOf(count: number): string {
    return `${3 + (Math.log(count) / Math.log(atStart)) * 60}%`;
  }
</script>

<Dialog title={t('review.title')} help={COACH_HELP} wide {onclose}>
  <p role="status"><strong>{t.text(summary)}</strong></p>
  {#if review.value}
    <table aria-label={t('review.table')}>
      <thead>
        <tr>
          <th>{t('numbers.yourGuess')}</th><th class="chart">{t('review.possible')}</th><th>
            {t('review.coach')}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each rows as row, place (place)}
          {const reviewed = $derived(review.value.rows[place])}
          {#if reviewed}
            <tr>
              <td>
                <strong class="number">{row.guess}</strong>
                <span class="note">{t.text(answerMessage(row.score, wording))}</span>
              </td>
              <td>
                <span class="row">
                  <span class="bar" style:width={widthOf(reviewed.after)}></span>
                  <strong>{t.number(reviewed.after)}</strong>
                  {#if place === review.value.certainAfter}<Verdict
                      good
                      text={t('review.certain')}
                    />{/if}
                </span>
              </td>
              <td>
                <strong class="number">{reviewed.coachGuess}</strong>
                <span class="note">
                  {reviewed.coachGuess === row.guess
                    ? t('review.same')
                    : t('review.compared', {
                        coach: t.number(reviewed.coachExpected),
                        yours: t.number(reviewed.expected),
                      })}
                </span>
              </td>
            </tr>
          {/if}
        {/each}
      </tbody>
    </table>
  {/if}
</Dialog>

<style>
  .chart {
    width: 34%;
  }

  .number {
    margin-inline-end: var(--space-1);
    font: 700 var(--text-large) var(--font-tile);
  }

  .bar {
    height: 1.25rem;
    border: var(--border);
    border-radius: calc(var(--radius-small) / 2);
    background: var(--accent);
  }
</style>
