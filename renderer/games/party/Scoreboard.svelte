<script lang="ts">
  import Crown from 'virtual:icon/crown';
  import KeyRound from 'virtual:icon/key-round';
  import Play from 'virtual:icon/play';
  import type { Component } from 'svelte';
  import { isOver, leaders, setterOf } from '../../../shared/party/match';
  import type { Match } from '../../../shared/party/state';
  import { wordOutcome } from '../../../shared/words/word-play';
  import { useApp } from '../../state/app.svelte';
  import Name from '../../widgets/Name.svelte';

  interface Props {
    match: Match;
  }

  let { match }: Props = $props();

  const { t } = useApp();

  const turn = $derived(match.word && wordOutcome(match.word) === 'playing' ? match.turn : null);
  const winners = $derived(isOver(match) ? leaders(match) : []);
</script>

{#snippet mark(Icon: Component, label: string)}
  <span role="img" aria-label={label}><Icon /></span>
{/snippet}

<ol aria-label={t('party.scoreboard')}>
  {#each match.seats as seat, place (place)}
    {const hasWon = $derived(winners.includes(seat))}
    <li class={{ up: place === turn || hasWon }} aria-current={place === turn}>
      {#if hasWon}{@render mark(Crown, t('party.mark.winner'))}
      {:else if place === turn}{@render mark(Play, t('party.mark.turn'))}
      {:else if place === setterOf(match)}{@render mark(KeyRound, t('party.mark.setter'))}{/if}
      <span class="grow"><Name name={seat.name} /></span>
      <strong>{t.number(seat.score)}</strong>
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

  [role='img'] {
    display: flex;
    flex: none;
  }

  strong {
    flex: none;
    font: 700 1.35em / 1.2 var(--font-tile);
  }
</style>
