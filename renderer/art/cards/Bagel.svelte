<script lang="ts">
  import type { Mood } from '../mood';
  import At from '../parts/At.svelte';
  import Face from '../parts/Face.svelte';
  import type { Paint } from '../parts/paint';
  import Tube from '../parts/Tube.svelte';

  interface Props {
    paint: Paint;
    mood: Mood;
  }

  let { paint, mood }: Props = $props();

  const RING = 'M-41 0a41 38 0 1 0 82 0a41 38 0 1 0-82 0M-12 1a12 10 0 1 0 24 0a12 10 0 1 0-24 0';
  const SEEDS = [-140, -118, -96, -74, -52, 52, 74, 96, 118, 140];
</script>

<Tube d="M-13 34v12h-7M13 34v12h7" width={3} paint="bark" />
<path class={paint} fill-rule="evenodd" d={RING} />
<path
  class="shade"
  d="M33-22A41 38 0 0 1-33 22A42 39 0 0 0 33-22M-12 1c-7-19 31-19 24 0a12 10 0 0 0-24 0"
/>
{#each SEEDS as turn, index (turn)}
  <path
    class="{paint === 'straw' ? 'bark' : 'eye'} brush"
    stroke-width="2.4"
    transform="rotate({turn})"
    d="M-1.5 {-29 - (index % 2) * 5}l3-1.5"
  />
{/each}
<!-- The hole makes the nose. -->
<At y={-15} size={0.95}><Face {mood} jaw={mood === 'cheer' ? 27 : 28} /></At>
