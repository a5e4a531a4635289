<!-- @component Fills its parent. The given size is always in view, and what lies outside it fills any room left. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import './motion.css';
  import './paint.css';

  interface Props {
    width: number;
    height: number;
    children: Snippet;
    [data: `data-${string}`]: string | number;
  }

  let { width, height, children, ...data }: Props = $props();
</script>

<svg class="art" viewBox="0 0 {width} {height}" aria-hidden="true" {...data}>
  {@render children()}
</svg>
