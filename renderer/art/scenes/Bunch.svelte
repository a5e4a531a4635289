<!-- @component Eleven balloons on strings that meet at the origin. -->
<script lang="ts">
  import At from '../parts/At.svelte';
  import Balloon from '../parts/Balloon.svelte';
  import { brightPaint } from '../parts/paint';

  interface Props {
    popped: number;
    showPop: boolean;
  }

  let { popped, showPop }: Props = $props();

  // In the order they pop: from the outside in, so that the bunch stays balanced.
  const PLACES = [
    [-122, -50],
    [122, -50],
    [-92, -80],
    [92, -80],
    [-76, -42],
    [76, -42],
    [-47, -88],
    [47, -88],
    [-30, -52],
    [30, -52],
    [0, -84],
  ] as const;
  const balloons = PLACES.map(([x, y], index) => ({ x, y, index, paint: brightPaint(index + 2) }));
  const whole = $derived(balloons.slice(popped).toSorted((a, b) => a.y - b.y));
</script>

{#each whole as { x, y, index } (index)}
  <path stroke-width="1.2" d="M0 0Q{x * 0.6} -4 {x * 0.92} {y + 26}" />
{/each}
{#each whole as { x, y, index, paint } (index)}
  <At {x} {y} turn={x / 6}><Balloon {paint} /></At>
{/each}
{#each balloons as { x, y, index, paint } (index)}
  {#if showPop && index === popped - 1}
    <At {x} {y}>
      <g class="appear">
        <path
          class="white"
          stroke-width="2"
          d="M0-20l4 11 12-6-5 11 11 5-12 4 4 13-11-8-6 11-3-12-13 3 8-10-10-8 13-1-1-11 7 7z"
        />
        {#each [20, 95, 165, 235, 305] as turn (turn)}
          <path class="{paint} fine" transform="rotate({turn})" d="M-4-21l1-8 8 3z" />
        {/each}
      </g>
    </At>
  {/if}
{/each}
