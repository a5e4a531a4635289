<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Play from '@lucide/svelte/icons/play';
  import { roundOutcome } from '../../shared/hangman/round';
  import { isOver, leaders, setterOf } from '../../shared/party/match';
  import type { Match } from '../../shared/party/state';
  import Name from '../widgets/Name.svelte';

  interface Props {
    match: Match;
  }

  let { match }: Props = $props();

  const turn = $derived(match.word && roundOutcome(match.word) === 'playing' ? match.turn : null);
  const winners = $derived(isOver(match) ? leaders(match) : []);
</script>

<ol aria-label="Scoreboard">
  {#each match.seats as seat, place (place)}
    {const hasWon = $derived(winners.includes(seat))}
    <li class={{ up: place === turn || hasWon }} aria-current={place === turn}>
      {#if hasWon}<Crown role="img" aria-label="Winner" />
      {:else if place === turn}<Play role="img" aria-label="To play" />
      {:else if place === setterOf(match)}<KeyRound role="img" aria-label="Sets the word" />{/if}
      <span class="grow"><Name name={seat.name} /></span>
      <strong>{seat.score}</strong>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    font-size: var(--text-large);
  }

  ol:has(> :nth-child(5)) {
    font-size: var(--text-small);
  }

  li {
    flex: 1 1 auto;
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
