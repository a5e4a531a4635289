<!--
@component Hills, trees and a field that run far past the picture on both sides. Draw it before
anything that moves, or it takes a huge layer of its own.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import At from './At.svelte';

  interface Props {
    snowy?: boolean;
    /** Whatever stands on the far hills. */
    children?: Snippet;
  }

  let { snowy = false, children }: Props = $props();

  const TREES = [
    [-150, 240, 1.1],
    [-88, 240, 1.5],
    [-42, 236, 1],
    [14, 232, 0.7],
    [392, 238, 0.8],
    [446, 240, 1.45],
    [500, 240, 1],
    [570, 240, 1.3],
  ] as const;
  const TUFTS = [
    [-110, 275],
    [-30, 290],
    [28, 254],
    [132, 291],
    [232, 294],
    [384, 262],
    [440, 292],
    [505, 268],
    [70, 325],
    [210, 335],
    [330, 320],
  ] as const;
</script>

<path
  class="distant {snowy ? 'frost' : 'far'}"
  d="M-800 210q300-50 520-10q90-50 200-10q90-36 190 8q70 16 130-8q90-40 190 4q90-40 200 0q250-40 570 10V900H-800z"
/>
{@render children?.()}
{#each TREES as [x, y, size] (x)}
  <At {x} {y} {size}>
    <path class="bark distant" d="M-4 6v-26h8v26z" />
    {#if snowy}
      <path class="leaf distant" d="M0-72l16 24h-6l14 19h-7l12 19h-58l12-19h-7l14-19h-6z" />
      <path class="drift distant" d="M0-73l15 23q-5 4-10-1q-5 6-10 0q-5 5-10 1z" />
    {:else}
      <path class="leaf distant" d="M-14-14a15 15 0 0 1-7-28a21 21 0 1 1 42 0a15 15 0 0 1-7 28z" />
      <path class="shade" d="M-14-14q34-4 35-28a15 15 0 0 1-7 28z" />
      <path class="red brush" stroke-width="5" d="M-8-48h0M9-38h0M-13-28h0" />
    {/if}
  </At>
{/each}
<path
  class={snowy ? 'drift' : 'grass'}
  d="M-800 244q400-14 700-2q120-16 250-8t250 4t200 2t600 0V900H-800z"
/>
<path class="shade" opacity=".5" d="M-800 300q500-30 760 0q130-22 260-8t260-6t720 14V900H-800z" />
{#each TUFTS as [x, y] (x)}
  <path
    class="{snowy ? 'frost' : 'leaf'} brush"
    d="M{x} {y}{snowy ? 'q9-5 18 0' : 'l-3-6m7 6v-9m4 9l3-6'}"
  />
{/each}
