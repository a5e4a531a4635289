<!-- @component One of Home's cards: a picture over a name. -->
<script lang="ts">
  import Play from 'virtual:icon/play';
  import type { Snippet } from 'svelte';
  import { useApp } from '../state/app.svelte';
  import { describedAs } from '../widgets/description';
  import { takeFocus } from '../widgets/focus';
  import Keycap from '../widgets/Keycap.svelte';

  interface Props {
    title: string;
    tagline?: string;
    accent: string;
    key?: string;
    focused?: boolean;
    isInProgress?: boolean;
    onclick: () => void;
    children: Snippet;
  }

  let { title, tagline, accent, key, focused, isInProgress, onclick, children }: Props = $props();

  const { t } = useApp();
</script>

<button
  class="card"
  style:--accent={accent}
  role="menuitem"
  aria-keyshortcuts={key}
  {...describedAs(key && t('keys.shortcut', { key }))}
  {onclick}
  {@attach focused && takeFocus}
>
  <span class="art">
    {@render children()}
    {#if key}<span class="key"><Keycap {key} /></span>{/if}
  </span>
  <span class={['words', { alone: !tagline }]}>
    <strong>{title}</strong>
    {#if tagline}<span class="note">{tagline}</span>{/if}
  </span>
  {#if isInProgress}<span class="continue"><Play /> {t('home.continue')}</span>{/if}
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
    position: relative;
    contain: size;
    flex: 1 0 5rem;
    width: 100%;
    background: var(--accent);
  }

  .key {
    position: absolute;
    bottom: var(--space-1);
    inset-inline-end: var(--space-1);
  }

  .words {
    display: grid;
    align-content: center;
    width: 100%;
    min-height: 4.6rem;
    padding: var(--space-2);
    border-top: var(--border);
    text-align: center;
    text-wrap: balance;
  }

  .note {
    line-height: 1.15;
  }

  strong {
    font-size: calc(var(--text-large) * 0.86);
    line-height: 1.15;
  }

  .alone strong {
    font-size: min(var(--text-large), 3.5vw);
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
