<script lang="ts" generics="Id extends GameId">
  import Play from 'virtual:icon/play';
  import { GAMES, type GameId } from '../../shared/games';
  import { useApp } from '../state/app.svelte';
  import { describedAs } from '../widgets/description';
  import { takeFocus } from '../widgets/focus';
  import Keycap from '../widgets/Keycap.svelte';

  interface Props {
    id: Id;
    key: string;
    focused: boolean;
  }

  let { id, key, focused }: Props = $props();

  const { t, household, navigation, views } = useApp();

  const { Card, accent } = $derived(views[id]);
  const save = $derived(household.saveOf(id));
  const game: GameId = $derived(id);
</script>

<button
  class="card"
  style:--accent={accent}
  role="menuitem"
  aria-keyshortcuts={key}
  {...describedAs(t('keys.shortcut', { key }))}
  onclick={() => navigation.show(id)}
  {@attach focused && takeFocus}
>
  <span class="art">
    <Card {id} {save} />
  </span>
  <span class="words">
    <span class="grow">
      <strong>{t(`game.${game}.title`)}</strong>
      <span class="note">{t(`game.${game}.tagline`)}</span>
    </span>
    <Keycap {key} />
  </span>
  {#if GAMES[id].isInProgress(save)}<span class="continue"><Play /> {t('home.continue')}</span>{/if}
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

  button:active {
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
    padding-block: var(--space-2);
    padding-inline: var(--space-4) var(--space-3);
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
    inset-inline-start: var(--space-2);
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
