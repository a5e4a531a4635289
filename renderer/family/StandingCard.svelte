<!-- @component How a player is doing in one game. It is a button if there is more to see. -->
<script lang="ts" generics="Id extends GameId">
  import ArrowRight from 'virtual:icon/arrow-right';
  import type { Message } from '../../shared/base/message';
  import type { GameId } from '../../shared/family/games';
  import { useApp } from '../state/app.svelte';

  interface Props {
    id: Id;
    lines: Message[];
    onopen?: () => void;
  }

  let { id, lines, onopen }: Props = $props();

  const app = useApp();
  const { t, household } = app;

  const { Card } = $derived(app.views[id]);
  const game: GameId = $derived(id);
</script>

{#snippet face()}
  <span class="art">
    {#if Card}<Card {id} save={household.saveOf(id)} />{/if}
  </span>
  <span class="grow words">
    <strong>{t(`game.${game}.title`)}</strong>
    {#each lines as line, place (place)}<span class="anywhere">{t.text(line)}</span>{/each}
  </span>
{/snippet}

<li style:--accent={app.accentOf(id)}>
  {#if onopen}
    <button class="card" onclick={onopen}>{@render face()}<ArrowRight /></button>
  {:else}
    <div class="card">{@render face()}</div>
  {/if}
</li>

<style>
  .card {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    height: 100%;
    min-height: calc(4.5 * var(--unit));
    padding-inline-end: var(--space-2);
    overflow: hidden;
    text-align: start;
  }

  div.card {
    box-shadow: none;
  }

  button:hover {
    background: var(--accent-soft);
  }

  .art {
    contain: size;
    flex: none;
    align-self: stretch;
    width: calc(6.5 * var(--unit));
    border-inline-end: var(--border);
    background: var(--accent);
  }

  .words {
    display: grid;
    padding-block: var(--space-2);
  }

  .anywhere {
    font-size: calc(var(--text-small) * 1.08);
    line-height: 1.25;
  }
</style>
