<script lang="ts">
  import CircleQuestionMark from 'virtual:icon/circle-question-mark';
  import Dices from 'virtual:icon/dices';
  import House from 'virtual:icon/house';
  import LogOut from 'virtual:icon/log-out';
  import Maximize from 'virtual:icon/maximize';
  import Settings from 'virtual:icon/settings';
  import Volume2 from 'virtual:icon/volume-2';
  import VolumeOff from 'virtual:icon/volume-off';
  import type { Component } from 'svelte';
  import { COMMANDS, keysOf, type CommandId } from '../../shared/commands';
  import { rulesText } from '../../shared/numbers/answers';
  import { settings } from '../settings/settings.svelte';
  import { keepFocus } from '../widgets/focus';
  import Keycap from '../widgets/Keycap.svelte';
  import { perform, uniqueState } from './commands';
  import { run } from './run.svelte';
  import { start } from './start';

  const isHome = $derived(run.now.screen === 'home');
  const unique = $derived(uniqueState());
  const soundText = $derived(`Sound ${settings.soundIsOn ? 'on' : 'off'}`);
</script>

{#snippet entry(id: CommandId, Icon: Component, label = COMMANDS[id].label)}
  {const [key] = $derived(keysOf(id, start.platform))}
  <button
    class={id}
    data-command={id}
    title={label}
    onclick={() => perform(id)}
    onmousedown={keepFocus}
  >
    <span class="key"><Keycap {key} spoken /></span>
    <Icon />
    <span class="label">{label}</span>
  </button>
{/snippet}

<nav aria-label="Keys">
  {@render entry('help', CircleQuestionMark)}
  {@render entry('back', isHome ? LogOut : House, isHome ? 'Exit' : 'Home')}
  {@render entry('sound', settings.soundIsOn ? Volume2 : VolumeOff, soundText)}
  {#if unique !== null}
    {@render entry('unique', Dices, rulesText({ game: 'guess-it', unique }))}
  {/if}
  {@render entry('settings', Settings)}
  {@render entry('fullScreen', Maximize)}
  <span class="unseen" aria-live="polite">{soundText}</span>
</nav>

<style>
  nav {
    position: relative;
    display: flex;
    grid-row: 3;
    flex-wrap: wrap;
    padding: 0 var(--space-2);
    border-top: var(--border);
    background: var(--paper-deep);
    font-size: var(--text-small);
    font-weight: 800;
  }

  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: var(--target);
    min-height: max(44px, 2em);
    padding: 0 var(--space-2);
    border-radius: var(--radius-small);
    outline-offset: -4px;
  }

  button:hover {
    background: var(--surface);
  }

  button:is(:active, :global([data-down])) {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 var(--line-width) var(--line);
  }

  .settings {
    margin-left: auto;
  }

  .settings .key {
    display: none;
  }

  @container style(--rems-across < 62) {
    .fullScreen .label {
      display: none;
    }
  }

  /* With large text, the icons stand in for the keys and the plainer labels. */
  @container style(--rems-across < 54) {
    .key {
      display: none;
    }
  }

  @container style(--rems-across < 42) {
    :is(.help, .back, .sound, .settings) .label {
      display: none;
    }
  }
</style>
