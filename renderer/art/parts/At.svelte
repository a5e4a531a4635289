<!-- @component Places a drawing that was made around its own origin. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    x?: number;
    y?: number;
    size?: number;
    turn?: number;
    flip?: boolean;
    children: Snippet;
  }

  let { x = 0, y = 0, size = 1, turn = 0, flip = false, children }: Props = $props();
</script>

<g transform="translate({x} {y}) rotate({turn}) scale({flip ? -size : size} {size})">
  {@render children()}
</g>
