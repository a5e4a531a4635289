<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameId } from '../../shared/family/games';
  import { aboutLocale } from '../../shared/languages/locales';
  import { uniqueState } from '../games/numbers/unique';
  import ListImportDialogs from '../lists/ListImportDialogs.svelte';
  import { useApp } from '../state/app.svelte';
  import type { Room } from '../state/game-view';
  import { useOwnFont } from '../theme/load-fonts';
  import { neverLoseFocus } from '../widgets/focus';
  import { Lazy } from '../widgets/lazy.svelte';
  import OnDemand from '../widgets/OnDemand.svelte';
  import { onShortcut } from '../widgets/shortcuts';
  import { listenForCommands } from './commands';
  import { actOncePerGesture } from './gestures';
  import Home from './Home.svelte';
  import KeyBar from './KeyBar.svelte';
  import Notices from './Notices.svelte';
  import { keepKeysTypedAhead } from './type-ahead';

  const SETTINGS = new Lazy(() => import('../family/SettingsDialog.svelte'));
  const GUESTS_GAMES = new Lazy(() => import('../family/GuestsGamesDialog.svelte'));
  const HELP = new Lazy(() => import('./HelpHere.svelte'));

  const app = useApp();
  const { t, dialogs, household, language, navigation, settings, sound } = app;

  const screen = $derived(navigation.screen);
  const theme = $derived(app.theme);
  const accent = $derived(app.accentOf(screen));
  // Derived, so that the menu hears of a change and not of every move.
  const unique = $derived(uniqueState(app));

  const wantedLocale = $derived(language.wanted);

  let hasBeenHome = $state(false);

  function panelOf<Id extends GameId>(id: Id): Room<Id>['Panel'] | undefined {
    return app.views[id].room.loaded?.Panel;
  }

  onMount(actOncePerGesture);
  onMount(() => keepKeysTypedAhead(app.loader));
  onMount(() => listenForCommands(app));
  onMount(neverLoseFocus);
  $effect.pre(() => {
    if (screen === 'home') hasBeenHome = true;
  });
  $effect(() => {
    void language.speakIn(wantedLocale);
  });
  // The menu is in the language in use, so it hears of that too.
  $effect(() => void (t.locale && app.ask('updateMenu', { sound: sound.isOn, unique })));
  $effect.pre(() => {
    Object.assign(document.documentElement, { lang: t.locale, dir: t.direction });
    useOwnFont(aboutLocale(t.locale).font);
  });
  $effect.pre(() => {
    const root = document.documentElement;
    root.dataset.theme = theme;
    root.style.setProperty('--text-scale', String(settings.stored.textSize / 100));
    // The window takes this as its own colour, which shows while it is being resized.
    const paper = getComputedStyle(root).getPropertyValue('--paper');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', paper);
  });
</script>

<svelte:window onkeydown={onShortcut} />

<!-- No accent is set above a panel: changing it would style the panel a second time. -->
<div class="app">
  <div class="frame" style:--accent={accent}><Notices /></div>
  {#if hasBeenHome}
    <div class="screen" hidden={screen !== 'home'}><Home isShown={screen === 'home'} /></div>
  {/if}
  {#if screen !== 'home' && !app.listImport.isAwaited}
    <!-- A panel starts afresh for each player, so nothing of one's play is shown to the next. -->
    {#key `${screen} ${household.player.id}`}
      {const Panel = $derived(panelOf(screen))}
      <div class="screen" style:--accent={accent}><Panel id={screen} /></div>
    {/key}
  {/if}
  <div class="frame" style:--accent={accent}>
    <KeyBar />
    <ListImportDialogs />
    {#if household.guestQuestion.heir}
      <OnDemand
        part={GUESTS_GAMES}
        props={{
          name: household.guestQuestion.heir,
          onclose: () => household.guestQuestion.answer(undefined),
        }}
      />
    {/if}
    {#if dialogs.showsSettings}
      <OnDemand part={SETTINGS} props={{ onclose: () => (dialogs.showsSettings = false) }} />
    {/if}
    {#if dialogs.showsHelp}
      <OnDemand part={HELP} props={{ onclose: () => (dialogs.showsHelp = false) }} />
    {/if}
  </div>
</div>

<style>
  .app {
    --rems-across: calc(100vw / 1rem);
    display: grid;
    grid-template: auto 1fr auto / 100%;
    height: 100vh;
  }

  .screen {
    position: relative;
    grid-area: 2 / 1;
  }

  /* Home keeps its drawn cards, with their styles and layout, while a game is open. */
  .screen[hidden] {
    display: block;
    content-visibility: hidden;
  }

  .frame {
    display: contents;
  }

  .screen > :global(main) {
    position: absolute;
    inset: 0;
  }
</style>
