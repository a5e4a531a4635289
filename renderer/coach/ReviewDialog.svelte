<script lang="ts">
  import { answerText, type Wording } from '../../shared/numbers/answers';
  import { rowsOf } from '../../shared/numbers/game';
  import type { NumberGame } from '../../shared/numbers/state';
  import { figure } from '../../shared/text';
  import Dialog from '../widgets/Dialog.svelte';
  import { Fetched } from '../widgets/fetched.svelte';
  import Verdict from '../widgets/Verdict.svelte';
  import { coach } from './coach';

  interface Props {
    game: NumberGame;
    wording: Wording;
    onclose: () => void;
  }

  let { game, wording, onclose }: Props = $props();

  const rows = $derived(rowsOf(game));
  const review = new Fetched(() => coach().review(game.rules, rows));
  const atStart = $derived(review.value?.rows[0]?.before ?? 1);

  const summary = $derived.by(() => {
    if (!review.value) return 'The coach is thinking…';
    const { certainAfter } = review.value;
    const ending =
      certainAfter === null
        ? 'The answer was not yet certain at the end.'
        : `The answer was certain after guess ${certainAfter + 1}.`;
    return `You began with ${figure(atStart)} possible numbers. ${ending}`;
  });

  // On a plain scale every bar after the second would be too short to see.
  function widthOf(count: number): string {
    return `${3 + (Math.log(count) / Math.log(atStart)) * 60}%`;
  }
</script>

<Dialog title="Review" help="coach" wide {onclose}>
  <p role="status"><strong>{summary}</strong></p>
  {#if review.value}
    <table aria-label="How each guess narrowed the field">
      <thead>
        <tr>
          <th>Your guess</th><th class="chart">Numbers still possible</th><th>The coach's guess</th>
        </tr>
      </thead>
      <tbody>
        {#each rows as row, place (place)}
          {const reviewed = $derived(review.value.rows[place])}
          {#if reviewed}
            <tr>
              <td>
                <strong class="number">{row.guess}</strong>
                <span class="note">{answerText(row.score, wording)}</span>
              </td>
              <td>
                <span class="row">
                  <span class="bar" style:width={widthOf(reviewed.after)}></span>
                  <strong>{figure(reviewed.after)}</strong>
                  {#if place === review.value.certainAfter}<Verdict good text="Certain" />{/if}
                </span>
              </td>
              <td>
                <strong class="number">{reviewed.coachGuess}</strong>
                <span class="note">
                  {reviewed.coachGuess === row.guess
                    ? 'the same as yours!'
                    : `usually leaves ${figure(reviewed.coachExpected)}; yours, ${figure(reviewed.expected)}`}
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
    margin-right: var(--space-1);
    font: 700 var(--text-large) var(--font-tile);
  }

  .bar {
    height: 1.25rem;
    border: var(--border);
    border-radius: calc(var(--radius-small) / 2);
    background: var(--accent);
  }
</style>
