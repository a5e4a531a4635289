<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { describedAs } from './description';
  import { useHost } from './host';
  import Keycap from './Keycap.svelte';

  interface Props extends HTMLButtonAttributes {
    primary?: boolean;
    icon?: Component;
    /** The key that does the same. */
    key?: string;
    /** Dimmed and inert. Unlike `disabled`, it keeps the focus and can still be read out. */
    unavailable?: boolean;
    /** Each click of a double click counts, as on a key that types. */
    repeats?: boolean;
  }

  let {
    primary = false,
    icon: Icon,
    key,
    unavailable = false,
    repeats = false,
    onclick,
    children,
    ...rest
  }: Props = $props();

  const { t } = useHost();
</script>

<button
  type="button"
  class={{ primary }}
  data-repeats={repeats || undefined}
  aria-disabled={unavailable || undefined}
  aria-keyshortcuts={key === 'Esc' ? 'Escape' : key}
  {...describedAs(key && t('keys.shortcut', { key }))}
  onclick={(event) => (unavailable ? event.preventDefault() : onclick?.(event))}
  {...rest}
>
  {#if key}<Keycap {key} />{/if}
  {#if Icon}<Icon />{/if}
  {@render children?.()}
</button>

<style>
  button {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-width: var(--target);
    min-height: var(--target);
    padding: var(--space-1) var(--button-padding, var(--space-3));
    border: var(--border);
    border-radius: var(--radius-small);
    background: var(--surface);
    box-shadow: 0 calc(var(--depth) * 0.75) 0 var(--shadow);
    color: var(--ink);
    font-weight: 800;
    line-height: 1.15;
  }

  button:hover {
    background: var(--accent-soft);
  }

  button.primary,
  button[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-fill);
  }

  button:active,
  button[aria-pressed='true'] {
    box-shadow: none;
    translate: 0 calc(var(--depth) * 0.75);
  }

  button[aria-disabled='true'] {
    border-color: var(--line-soft);
    border-style: dashed;
    background: none;
    box-shadow: none;
    color: var(--ink-soft);
    translate: none;
  }
</style>
