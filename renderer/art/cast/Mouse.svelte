<!-- @component The mouse, standing on (0, 0). -->
<script lang="ts">
  import type { Mood } from '../mood';
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import Face from '../parts/Face.svelte';
  import Tube from '../parts/Tube.svelte';

  interface Props {
    mood: Mood;
  }

  let { mood }: Props = $props();
</script>

<Tube d="M-12-9q-20 6-20-10t-8-14" width={1.5} paint="pink" />
<ellipse class="pink" cx="-9" rx="8" ry="4" /><ellipse class="pink" cx="11" rx="8" ry="4" />
{#if mood === 'cheer'}<Tube d="M-12-27q-12-3-17-15M13-27q12-3 17-15" width={5} paint="white" />{/if}
<Ball y={-20} rx={17} ry={20} paint="white" />
<At x={1} y={-54} size={0.74} turn={mood === 'cheer' ? 0 : 10}>
  {#each [-27, 27] as cx (cx)}
    <circle class="white" {cx} cy="-27" r="20" stroke-width="3.4" /><circle
      class="pink flat"
      {cx}
      cy="-27"
      r="12"
    />
  {/each}
  <g stroke-width="3.4"><Ball rx={31} ry={27} paint="white" /></g>
  <Face {mood} jaw={2} /><ellipse class="rose fine" cy="4" rx="4.5" ry="3.5" />
  <path class="fine" d="M-26 6l-14-2m14 7-12 4M26 6l14-2m-14 7 12 4" />
</At>
{#if mood !== 'cheer'}<Tube d="M-14-26q-5 7 2 11M14-28q8 4 13 13" width={5} paint="white" />{/if}
