<script lang="ts">
  import type { Mood } from '../mood';
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import Face from '../parts/Face.svelte';

  interface Props {
    mood: Mood;
  }

  let { mood }: Props = $props();
</script>

{#each [-12, 24] as turn (turn)}
  <At x={turn > 0 ? 11 : -11} y={-20} {turn}>
    <ellipse class="straw" cy="-20" rx="10" ry="25" /><ellipse
      class="rose flat"
      cy="-19"
      rx="4"
      ry="16"
    />
  </At>
{/each}
<Ball rx={31} ry={28} paint="straw" />
<Face {mood} jaw={2} />
<path class="white fine" d={mood === 'happy' ? 'M-4 15v6h8v-6z' : 'M-4 10v5h8v-5z'} />
<path class="rose fine" d="M-4 1h8l-4 5z" />
<path class="fine" d="M-26 6l-12-2m12 7-11 3M26 6l12-2m-12 7 11 3" />
