<!-- @component A game's screen: a header over a body that fills the window. -->
<script lang="ts">
  import ArrowLeft from 'virtual:icon/arrow-left';
  import type { Snippet } from 'svelte';
  import { GAMES, type GameId } from '../../shared/games';
  import { household } from '../app/household.svelte';
  import { run } from '../app/run.svelte';
  import Name from './Name.svelte';
  import Picture from './Picture.svelte';
  import Tool from './Tool.svelte';

  interface Props {
    id: GameId;
    back?: { label: string; key?: string; go: () => void };
    tools?: Snippet;
    children: Snippet;
  }

  let {
    id,
    back = { label: 'Home', go: () => run.show('home') },
    tools,
    children,
  }: Props = $props();
</script>

<main class="scrolls">
  <header class="row">
    <Tool
      label={back.label}
      icon={back.key ? undefined : ArrowLeft}
      key={back.key}
      onclick={back.go}
    />
    <div class="title">
      <h1>{GAMES[id].title}</h1>
      {#if id !== 'party' && household.player.name}
        <p class="note">
          <Picture emoji={household.player.avatar} /><Name name={household.player.name} />
        </p>
      {/if}
    </div>
    {@render tools?.()}
  </header>
  {@render children()}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4) var(--space-4);
  }

  .title {
    flex: 1 1 12rem;
    padding-left: var(--space-2);
  }

  h1 {
    font-size: calc(var(--text-title) * 0.9);
    line-height: 1;
  }

  @container style(--rems-across < 62) {
    h1 {
      font-size: var(--text-large);
    }
  }

  p {
    --name-width: none;
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
</style>
