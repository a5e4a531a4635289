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
  import { keysOf, type CommandId } from '../../shared/controls/commands';
  import { rulesMessage } from '../../shared/numbers/answers';
  import { uniqueState } from '../games/numbers/unique';
  import { useApp } from '../state/app.svelte';
  import { keepFocus } from '../widgets/focus';
  import Keycap from '../widgets/Keycap.svelte';
  import { perform } from './commands';

  const app = useApp();
  const { t, sound } = app;

  const isHome = $derived(app.navigation.screen === 'home');
  const unique = $derived(uniqueState(app));
  const soundText = $derived(t(sound.isOn ? 'keyBar.soundOn' : 'keyBar.soundOff'));
</script>

{#snippet entry(id: CommandId, Icon: Component, label = t(`command.${id}`))}
  {const [key] = $derived(keysOf(id, app.platform))}
  <button
    class={id}
    title={label}
    data-grave={(id === 'back' && isHome) || undefined}
    onclick={() => perform(app, id)}
    onmousedown={keepFocus}
  >
    <span class="key"><Keycap {key} spoken /></span>
    <Icon />
    <span class="label">{label}</span>
  </button>
{/snippet}

<nav aria-label={t('keyBar.title')}>
  {@render entry('help', CircleQuestionMark)}
  {@render entry('back', isHome ? LogOut : House, t(isHome ? 'common.exit' : 'common.home'))}
  {@render entry('sound', sound.isOn ? Volume2 : VolumeOff, soundText)}
  {#if unique !== null}
    {@render entry('unique', Dices, t.text(rulesMessage({ game: 'guess-it', unique })))}
  {/if}
  {@render entry('settings', Settings)}
  {@render entry('fullScreen', Maximize)}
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

  button:active {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 var(--line-width) var(--line);
  }

  .settings {
    margin-inline-start: auto;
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
