<!-- @component What printing the window gives, in place of the screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    children: Snippet;
  }

  let { children }: Props = $props();

  function besideTheApp(paper: HTMLElement): () => void {
    document.body.append(paper);
    return () => paper.remove();
  }
</script>

<div hidden><div class="paper" {@attach besideTheApp}>{@render children()}</div></div>

<style>
  /* Laid out even on screen, so that its fonts are loaded before they are needed. */
  .paper {
    position: fixed;
    top: 0;
    width: 180mm;
    visibility: hidden;
    color: var(--print-ink);
    font: 600 11pt / 1.3 var(--font-print-text);
  }

  .paper :global(h1) {
    font-size: 18pt;
  }

  .paper :global(h1:lang(ar)) {
    line-height: 1.6;
  }

  .paper :global(tr) {
    break-inside: avoid;
  }

  @page {
    margin: 15mm;
  }

  @media print {
    :global(:root:root) {
      color-scheme: light;
    }

    :global(:root:root:root body) {
      overflow: visible;
      background: none;
    }

    :global(body > :not(.paper)) {
      display: none !important;
    }

    .paper {
      position: static;
      width: auto;
      visibility: visible;
    }
  }
</style>
