<!-- @component Rows of letter keys, which never take the focus from where the letters go. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { directionOf } from '../../shared/base/text';
  import { useApp } from '../state/app.svelte';
  import { keepFocus } from '../widgets/focus';
  import { keyRows } from '../widgets/key-rows';

  interface Props {
    keys: string[];
    face: Snippet<[key: string]>;
    /** Keys that are not letters, such as Delete. */
    controls?: Snippet;
    isTall?: boolean;
  }

  let { keys, face, controls, isTall = false }: Props = $props();

  const { t, settings } = useApp();
  /** As many as a small window has room for. */
  const MOST_ROWS = 4;

  const rows = $derived(keyRows(keys, settings.stored.keyboard, t.language));
  const hasSpareRow = $derived(rows.length < MOST_ROWS);
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div
  class={['keys', { tall: isTall }]}
  dir={directionOf(keys[0] ?? '')}
  role="group"
  aria-label={t('keys.keyboard')}
  onmousedown={keepFocus}
>
  {#each rows as row, place (place)}
    <div class="row">
      {#each row as key (key)}{@render face(key)}{/each}
      {#if !hasSpareRow && place === rows.length - 1}{@render controls?.()}{/if}
    </div>
  {/each}
  {#if controls && hasSpareRow}<div class="row wide">{@render controls()}</div>{/if}
</div>

<style>
  .keys {
    --button-padding: 0;
    display: grid;
    gap: var(--space-2);
    font: 700 min(var(--text-title), 4.6vw) var(--font-tile);
  }

  /* Its letters reach further, below the line and to the sides. */
  .keys:dir(rtl) {
    font-size: min(var(--text-title), 3.3vw);
  }

  .row {
    justify-content: center;
    gap: var(--space-2) calc(var(--space-1) * 1.4);
  }

  .row > :global(button) {
    flex: 0 0 max(var(--target), min(3.6rem, 100vw / 18.5));
    height: var(--target);
    padding: 0;
    font-weight: 700;
  }

  .tall .row > :global(button) {
    height: max(var(--target), min(3.4rem, 7vh));
  }

  .wide > :global(button) {
    flex-basis: calc(7 * var(--unit));
  }
</style>
