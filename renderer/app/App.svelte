<script lang="ts">
  import HelpDialog from '../help/HelpDialog.svelte';
  import Home from '../home/Home.svelte';
  import ListImport from '../lists/ListImport.svelte';
  import SettingsDialog from '../settings/SettingsDialog.svelte';
  import { settings } from '../settings/settings.svelte';
  import { neverLoseFocus } from '../widgets/focus';
  import { listenForCommands, uniqueState, updateMenu } from './commands';
  import { dialogs } from './dialogs.svelte';
  import { ignoreStrayDoubleClicks } from './double-clicks';
  import KeyBar from './KeyBar.svelte';
  import { listenForShortcuts } from './keyboard';
  import Notices from './Notices.svelte';
  import { panelOf } from './panels';
  import { keepPressesInOrder } from './presses';
  import { run } from './run.svelte';

  const screen = $derived(run.now.screen);
  // Derived, so that the menu hears of a change of mode and not of every move.
  const unique = $derived(uniqueState());

  keepPressesInOrder();
  listenForCommands();
  listenForShortcuts();
  ignoreStrayDoubleClicks();
  neverLoseFocus();
  $effect(() => updateMenu(settings.soundIsOn, unique));
  $effect.pre(() => {
    const root = document.documentElement;
    root.dataset.theme = settings.theme;
    root.style.setProperty('--text-scale', String(settings.stored.textSize / 100));
    // The window takes this as its own colour, which shows while it is being resized.
    const paper = getComputedStyle(root).getPropertyValue('--paper');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', paper);
  });
</script>

<div class="app" style:--accent="var(--{screen})">
  <Notices />
  {#key screen}
    <div class="screen" style:--accent="var(--{screen})">
      {#if screen === 'home'}
        <Home />
      {:else}
        {const { Panel } = $derived(panelOf(screen))}
        <Panel id={screen} />
      {/if}
    </div>
  {/key}
  <KeyBar />
  <ListImport />
  {#if dialogs.showsSettings}
    <SettingsDialog onclose={() => (dialogs.showsSettings = false)} />
  {/if}
  {#if dialogs.showsHelp}
    <HelpDialog
      topic={dialogs.helpTopic ?? (run.now.track ? 'word-in-play' : screen)}
      onclose={() => (dialogs.showsHelp = false)}
    />
  {/if}
</div>

<style>
  .app {
    --rems-across: calc(100vw / 1rem);
    display: grid;
    grid-template: auto 1fr auto / 100%;
    height: 100vh;
  }

  /*
   * For a moment the old panel and the new are both in the page. In one cell, each with its own
   * accent, they leave each other alone, and the new one is styled and laid out only once.
   */
  .screen {
    position: relative;
    grid-area: 2 / 1;
  }

  /* Layout stops at a contained box, but not if that is itself an item of a grid or a flexbox. */
  .screen > :global(main) {
    contain: strict;
    position: absolute;
    inset: 0;
  }
</style>
