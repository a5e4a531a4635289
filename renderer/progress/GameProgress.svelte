<script lang="ts">
  import type { Response } from '../../shared/bridge/contract';
  import type { Attempt } from '../../shared/family/progress';
  import { isWordGame, type GameId } from '../../shared/games';
  import { counted, figure } from '../../shared/text';
  import Bars from '../widgets/Bars.svelte';
  import Tag from '../widgets/Tag.svelte';
  import Verdict from '../widgets/Verdict.svelte';

  interface Props {
    game: GameId;
    progress: Response<'progress'>;
  }

  let { game, progress }: Props = $props();

  /** Longer games share the last bar. */
  const LAST_BAR = 12;

  const { played, won, streak, bestStreak, fewest, efforts, recent, missed } = $derived(progress);
  const figures = $derived({ Played: played, Won: won, Streak: streak, 'Best streak': bestStreak });
  const chartTitle = $derived(isWordGame(game) ? 'Misses on the way to a win' : 'Guesses needed');

  const bars = $derived.by(() => {
    const wins = Object.entries(efforts).map(([effort, count]) => ({
      bar: Math.min(Number(effort), LAST_BAR),
      count,
    }));
    const first = isWordGame(game) ? 0 : 1;
    const last = Math.max(5, ...wins.map(({ bar }) => bar));
    return Array.from({ length: last - first + 1 }, (_, place) => first + place).map((bar) => ({
      name: bar === LAST_BAR ? `${bar}+` : String(bar),
      value: wins.reduce((sum, win) => sum + (win.bar === bar ? win.count : 0), 0),
    }));
  });

  function effortText({ effort }: Attempt): string {
    if (effort === null) return '';
    return isWordGame(game)
      ? counted(effort, 'miss', 'misses')
      : counted(effort, 'guess', 'guesses');
  }
</script>

<ul class="row figures" aria-label="Totals">
  {#each Object.entries(figures) as [name, total] (name)}
    <li class="well"><strong>{figure(total)}</strong> {name}</li>
  {/each}
</ul>
{#if played === 0}
  <p>Nothing here yet. Finish a game and it will be counted.</p>
{:else}
  <div class="columns">
    {#if game !== 'party'}
      <section class="stack">
        <h3>{chartTitle}</h3>
        <Bars label={chartTitle} {bars} />
        {#each Object.entries(fewest) as [setting, guesses] (setting)}
          <p>Fewest guesses: <strong>{guesses}</strong> <span class="note">({setting})</span></p>
        {/each}
        {#if missed.length > 0}
          <h3>Most often missed</h3>
          <ul class="row anywhere" aria-label="Most often missed">
            {#each missed as { word, times } (word)}<li><Tag text="{word} × {times}" /></li>{/each}
          </ul>
        {/if}
      </section>
    {/if}
    <section class="stack">
      <h3>Latest games</h3>
      <ul class="latest" aria-label="Latest games">
        {#each recent as attempt, place (place)}
          <li class="row">
            <Verdict good={attempt.won} text={attempt.won ? 'Won' : 'Lost'} />
            <span class="grow anywhere">
              {attempt.subject} <span class="note">{effortText(attempt)}</span>
              {#if attempt.helped}<Tag text="with help" />{/if}
              {#if attempt.unranked}<Tag text={attempt.unranked} />{/if}
            </span>
          </li>
        {/each}
      </ul>
    </section>
  </div>
{/if}

<style>
  .figures li {
    flex: 1 1 7rem;
    text-align: center;
  }

  .figures strong {
    display: block;
    font-size: var(--text-title);
    line-height: 1.1;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-5);
  }

  .latest {
    display: grid;
    gap: var(--space-1);
  }
</style>
