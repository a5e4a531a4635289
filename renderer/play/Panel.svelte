<!-- @component A game's screen: a header over a body that fills the window. -->
<script lang="ts">
  import ArrowLeft from 'virtual:icon/arrow-left';
  import type { Snippet } from 'svelte';
  import type { GameId } from '../../shared/family/games';
  import { useApp } from '../state/app.svelte';
  import Name from '../widgets/Name.svelte';
  import Picture from '../widgets/Picture.svelte';
  import Tool from '../widgets/Tool.svelte';

  interface Props {
    id: GameId;
    /** Without it, the way back leads Home. */
    back?: { label: string; key: string; go: () => void };
    showsPlayer?: boolean;
    tools?: Snippet;
    children: Snippet;
  }

  let { id, back, showsPlayer = true, tools, children }: Props = $props();

  const { t, household, navigation } = useApp();
</script>

<main class="scrolls">
  <header class="row">
    <Tool
      label={back?.label ?? t('common.home')}
      icon={ArrowLeft}
      key={back?.key}
      onclick={back?.go ?? (() => navigation.show('home'))}
    />
    <div class="title">
      <h1>{t(`game.${id}.title`)}</h1>
      {#if showsPlayer && household.player.name}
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

  @media (height < 700px) {
    main {
      gap: var(--space-2);
      padding-block: var(--space-2) var(--space-3);
    }
  }

  .title {
    flex: 1 1 9rem;
    padding-inline-start: var(--space-2);
  }

  h1 {
    font-size: calc(var(--text-title) * 0.9);
    line-height: 1;
  }

  /* Its letters reach further below the line. */
  h1:lang(ar) {
    line-height: 1.25;
  }

  @container style(--rems-across < 62) {
    h1 {
      font-size: var(--text-large);
    }
  }

  /* The way back shows its key beside its name, or else its arrow alone. */
  @container style(--rems-across >= 52) {
    header > :global(:first-child kbd + svg) {
      display: none;
    }
  }

  @container style(--rems-across < 52) {
    header > :global(:first-child kbd) {
      display: none;
    }
  }

  /* The header keeps to one row, and leaves the rest to the game. */
  @container style(--rems-across < 45) {
    header,
    h1 {
      font-size: var(--text-small);
    }

    .title {
      flex-basis: 6rem;
    }
  }

  p {
    --name-width: none;
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
</style>
