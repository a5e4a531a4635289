<!-- @component A chunky tile with a letter or a digit. It is --tile wide. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    text: string;
    fill?: 'accent' | 'good';
    /** Turns over as it appears, after this many others. */
    turn?: number;
    badge?: Snippet;
  }

  let { text, fill, turn, badge }: Props = $props();
</script>

<span
  class={['tile', { filled: fill, turns: turn !== undefined }]}
  style:--fill={fill && `var(--${fill})`}
  style:--turn={turn}
>
  {text}{#if badge}<span class="badge">{@render badge()}</span>{/if}
</span>

<style>
  .tile {
    position: relative;
    display: inline-grid;
    flex: none;
    place-content: center;
    width: var(--tile);
    height: calc(var(--tile) * 1.14);
    border: var(--border);
    border-radius: min(var(--radius-small), var(--tile) * 0.22);
    background: var(--surface);
    box-shadow: 0 calc(var(--tile) * 0.07) 0 var(--shadow);
    color: var(--ink);
    font: 700 calc(var(--tile) * 0.72) / 1 var(--font-tile);
  }

  .filled {
    background: var(--fill);
    color: var(--on-fill);
  }

  /* Starts part-way round, so that the very first frame already shows the move. */
  .turns {
    z-index: 1;
    animation: turn var(--gentle) calc(var(--turn) * 50ms) ease-out backwards;
  }

  @keyframes turn {
    from {
      transform: perspective(12em) rotateX(-70deg);
    }
  }

  .badge {
    position: absolute;
    top: -0.4em;
    inset-inline-end: -0.35em;
    display: flex;
    font-size: max(0.85 * var(--unit), var(--tile) * 0.3);
  }
</style>
