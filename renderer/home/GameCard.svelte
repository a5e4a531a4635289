<script lang="ts">
  import Play from 'virtual:icon/play';
  import { GAMES, isWordGame, type GameId } from '../../shared/games';
  import { household } from '../app/household.svelte';
  import { panelOf } from '../app/panels';
  import { run } from '../app/run.svelte';
  import CardArt from '../art/CardArt.svelte';
  import { takeFocus } from '../widgets/focus';
  import Keycap from '../widgets/Keycap.svelte';

  interface Props {
    id: GameId;
    key: string;
    focused: boolean;
    showsArt: boolean;
  }

  let { id, key, focused, showsArt }: Props = $props();

  const isInProgress = $derived(panelOf(id).isInProgress(household.saves[id]));
</script>

<button
  class="card"
  style:--accent="var(--{id})"
  aria-keyshortcuts={key}
  onclick={() => run.show(id)}
  {@attach focused && takeFocus}
>
  <span class="art">
    {#if showsArt}<CardArt
        game={id}
        scene={isWordGame(id) ? household.saves[id].scene : undefined}
      />{/if}
  </span>
  <span class="words">
    <span class="grow">
      <strong>{GAMES[id].title}</strong>
      <span class="note">{GAMES[id].tagline}</span>
    </span>
    <Keycap {key} />
  </span>
  {#if isInProgress}<span class="continue"><Play /> Continue</span>{/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    overflow: hidden;
    outline-offset: 4px;
    text-align: start;
    transition: translate var(--quick);
  }

  button:hover {
    translate: 0 calc(var(--depth) * -0.75);
  }

  button:global([data-down]) {
    box-shadow: none;
    translate: 0 var(--depth);
    transition: none;
  }

  .art {
    contain: size;
    flex: 1 0 5rem;
    width: 100%;
    background: var(--accent);
  }

  .words {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
    border-top: var(--border);
  }

  strong {
    display: block;
    font-size: var(--text-large);
    line-height: 1.15;
  }

  .continue {
    position: absolute;
    top: var(--space-2);
    left: var(--space-2);
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-3);
    border: var(--border);
    border-radius: var(--radius-round);
    background: var(--surface);
    font-size: var(--text-small);
    font-weight: 900;
  }
</style>
