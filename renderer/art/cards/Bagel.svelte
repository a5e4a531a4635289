<script lang="ts">
  import type { Mood } from '../mood';
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import Face from '../parts/Face.svelte';
  import Tube from '../parts/Tube.svelte';
  import type { Paint } from '../parts/paint';

  interface Props {
    paint: Paint;
    mood: Mood;
  }

  let { paint, mood }: Props = $props();

  const SEEDS = [-150, -118, -86, -50, -22, 4, 28, 54, 90, 122, 152];
</script>

<Tube d="M-13 34v12h-7M13 34v12h7" width={3} paint="bark" />
<Ball rx={40} ry={37} {paint} />
<path class="shine" d="M-33-10q3-15 17-20q2 2 0 4q-10 5-13 16q-2 2-4 0" />
{#each SEEDS as turn, index (turn)}
  <path
    class="eye brush"
    stroke-width="2.2"
    transform="rotate({turn})"
    d="M-1.5 {-29 - (index % 2) * 2}l3-1.5"
  />
{/each}
<At y={-9}><Face {mood} jaw={15} /></At>
<!-- The hole makes the nose. -->
<ellipse class="bark" cy="1" rx="9" ry="8" /><ellipse class="white flat" cy="3" rx="6" ry="4.6" />
