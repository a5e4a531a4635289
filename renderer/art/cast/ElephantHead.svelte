<script lang="ts">
  import type { Mood } from '../mood';
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import Face from '../parts/Face.svelte';

  interface Props {
    mood: Mood;
  }

  let { mood }: Props = $props();

  const TRUNK = 'M2 1C14 15 42 12 43-14Q43-32 33-44';
</script>

{#each [true, false] as flip (flip)}
  <At {flip}>
    <path class="grey" d="M20-18C40-42 66-26 59 2C55 26 34 32 22 14z" />
    <path class="pink flat" d="M28-13C41-29 57-19 52 1C49 17 38 22 29 11z" />
  </At>
{/each}
<Ball rx={33} ry={31} paint="grey" />
<path class="fine" d="M-2-31q-1-7-6-8m6 8q1-7 5-9" />
<At x={-3} y={-6}><Face {mood} jaw={12} /></At>
<path d={TRUNK} stroke-width="16" stroke-linecap="butt" />
<circle class="ink flat" cx="33" cy="-44" r="8" />
<path class="grey brush" d={TRUNK} stroke-width="11" />
<path class="fine" d="M14 2l-1 4m9-3v4m8-7 2 4" />
