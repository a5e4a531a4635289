<script lang="ts" generics="Id extends GameId">
  import Play from 'virtual:icon/play';
  import { GAMES, type GameId } from '../../shared/family/games';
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

  const app = useApp();
  const { t, household, navigation, views } = app;

  function isInProgress<Game extends GameId>(game: Game): boolean {
    return GAMES[game].isInProgress(household.saveOf(game), household.player.id);
  }

  const { Card } = $derived(views[id]);
  const save = $derived(household.saveOf(id));
  const game: GameId = $derived(id);
  const opens = $derived(app.behindCard(id));
</script>

<button
  class="card"
  style:--accent={app.accentOf(id)}
  role="menuitem"
  aria-keyshortcuts={key}
  {...describedAs(t('keys.shortcut', { key }))}
  onclick={() => navigation.show(opens)}
  {@attach focused && takeFocus}
>
  <span class="art">
    {#if Card}<Card {id} {save} />{/if}
  </span>
  <span class="words">
    <span class="grow">
      <strong>{t(`game.${game}.title`)}</strong>
      <span class="note">{t(`game.${game}.tagline`)}</span>
    </span>
    <Keycap {key} />
  </span>
  {#if isInProgress(opens)}<span class="continue"><Play /> {t('home.continue')}</span>{/if}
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
    min-height: 4.25rem;
    padding-inline: var(--space-3) var(--space-2);
    border-top: var(--border);
  }

  strong {
    display: block;
    font-size: calc(var(--text-large) * 0.92);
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
