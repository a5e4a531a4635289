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
  <span class="art">{@render children()}</span>
  <span class="words">
    <span class={['grow', { alone: !tagline }]}>
      <strong>{title}</strong>
      {#if tagline}<span class="note">{tagline}</span>{/if}
    </span>
    {#if key}<Keycap {key} />{/if}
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

  .alone strong {
    font-size: min(var(--text-large), 3.5vw);
    text-align: center;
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
