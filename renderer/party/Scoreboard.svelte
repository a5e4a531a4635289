<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Play from '@lucide/svelte/icons/play';
  import { roundOutcome } from '../../shared/hangman/round';
  import { isOver, leaders, setterOf } from '../../shared/party/match';
  import type { Match } from '../../shared/party/state';

  interface Props {
    match: Match;
  }

  let { match }: Props = $props();

  const turn = $derived(match.word && roundOutcome(match.word) === 'playing' ? match.turn : null);
  const winners = $derived(isOver(match) ? leaders(match) : []);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
<ol class="scrolls" aria-label="Scoreboard" tabindex="0">
  {#each match.seats as seat, place (place)}
    {const hasWon = $derived(winners.includes(seat))}
    <li class={{ up: place === turn || hasWon }} aria-current={place === turn}>
      {#if hasWon}<Crown role="img" aria-label="Winner" />
      {:else if place === turn}<Play role="img" aria-label="To play" />
      {:else if place === setterOf(match)}<KeyRound role="img" aria-label="Sets the word" />{/if}
      <bdi class="grow anywhere">{seat.name}</bdi>
      <strong>{seat.score}</strong>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    flex: none;
    grid-auto-rows: min-content;
    gap: var(--space-1);
    max-height: 26vh;
  }

  ol:has(> :nth-child(4)) {
    grid-template-columns: 1fr 1fr;
    font-size: var(--text-small);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 0.15em var(--space-2);
    border: var(--border);
    border-color: var(--line-soft);
    border-radius: var(--radius-small);
    background: var(--surface);
    font-weight: 800;
    line-height: 1.1;
  }

  .up {
    border-color: var(--line);
    background: var(--accent);
    color: var(--on-fill);
  }

  strong {
    flex: none;
    font: 700 1.35em / 1.2 var(--font-tile);
  }
</style>
