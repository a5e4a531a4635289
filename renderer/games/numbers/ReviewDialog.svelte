<script lang="ts">
  import Lightbulb from 'virtual:icon/lightbulb';
  import Star from 'virtual:icon/star';
  import Target from 'virtual:icon/target';
  import { message, type Message } from '../../../shared/base/message';
  import type { ReviewedRow } from '../../../shared/coach/review';
  import { rowsOf } from '../../../shared/games/numbers/game';
  import type { NumberGame } from '../../../shared/games/numbers/state';
  import { answerMessage, type Wording } from '../../../shared/numbers/answers';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import Tag from '../../widgets/Tag.svelte';
  import Verdict from '../../widgets/Verdict.svelte';
  import { COACH_HELP } from './help';

  interface Props {
    game: NumberGame;
    wording: Wording;
    onclose: () => void;
  }

  let { game, wording, onclose }: Props = $props();

  const MOST_STEPS_UNASKED = 6;

  const app = useApp();
  const { t } = app;

  const rows = $derived(rowsOf(game));
  const review = new Fetched(() => app.coach.review(game.rules, rows, wording.swapWords));
  const atStart = $derived(review.value?.rows[0]?.before ?? 1);

  const why = $derived(review.value?.why ?? []);

  let showsFigures = $state(false);
  let showsWhy = $derived(why.length <= MOST_STEPS_UNASKED);

  function comparison(
    { coachGuess, coachExpected, expected }: ReviewedRow,
    guess: string,
  ): Message {
    const [coach, yours] = [t.number(coachExpected), t.number(expected)];
    if (coachGuess === guess) return message('review.same');
    if (coach === yours || expected < coachExpected) return message('review.asGood');
    return message('review.compared', { coach, yours });
  }

  // On a plain scale every bar after the second would be too short to see.
  function widthOf(count: number): string {
    return `${3 + (Math.log(count) / Math.log(atStart)) * 60}%`;
  }
</script>

<Dialog title={t('review.title')} help={COACH_HELP} wide {onclose}>
  <div class="stack" role="status">
    {#if review.value}
      {const { best, missed, ending } = $derived(review.value)}
      {#if best}<p class="said"><Star />{t.text(best)}</p>{/if}
      <p class="said"><Lightbulb />{t.text(missed)}</p>
      {#if why.length > 0 && showsWhy}
        <ol class="well why" aria-label={t('review.why')}>
          {#each why as step, place (place)}<li>{t.text(step)}</li>{/each}
        </ol>
      {/if}
      {#if ending}<p class="said">
          <Target />
          <span>
            {t.text(ending)}
            {#if game.helped}<Tag text={t('common.withHelp')} />{/if}
          </span>
        </p>{/if}
    {:else}
      <p class="said">{t('review.thinking')}</p>
    {/if}
  </div>
  <div class="row">
    {#if why.length > MOST_STEPS_UNASKED}
      <Button aria-expanded={showsWhy} onclick={() => (showsWhy = !showsWhy)}>
        {t('review.why')}
      </Button>
    {/if}
    <Button aria-expanded={showsFigures} onclick={() => (showsFigures = !showsFigures)}>
      {showsFigures ? t('review.less') : t('review.more')}
    </Button>
  </div>
  {#if review.value && showsFigures}
    <p>{t('review.start', { count: atStart })}</p>
    <table aria-label={t('review.table')}>
      <thead>
        <tr>
          <th>{t('board.yourGuess')}</th><th class="chart">{t('review.possible')}</th><th>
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
                  {t.text(comparison(reviewed, row.guess))}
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
  .said {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: var(--space-3);
    font-size: var(--text-large);
    font-weight: 700;
  }

  .why {
    display: grid;
    gap: var(--space-1);
    padding-inline-start: calc(2.5 * var(--unit));
    list-style: decimal;
  }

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
