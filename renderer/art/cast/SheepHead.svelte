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

<path
  class="white"
  d="M-24 22a12 12 0 0 1-11-19a12 12 0 0 1 2-21a12 12 0 0 1 15-15a13 13 0 0 1 18-6a13 13 0 0 1 18 6a12 12 0 0 1 15 15a12 12 0 0 1 2 21a12 12 0 0 1-11 19z"
/>
{#each [true, false] as flip (flip)}
  <At {flip}>
    <At x={37} y={-4} turn={24}>
      <ellipse class="straw" rx="15" ry="8" /><ellipse class="rose flat" cx="1" rx="8" ry="3" />
    </At>
  </At>
{/each}
<Ball y={3} rx={28} ry={29} paint="straw" />
<path
  class="white flat"
  d="M-24-15q4-16 24-16t24 16a9 9 0 0 1-16-1a9 9 0 0 1-16 0a9 9 0 0 1-16 1"
/>
<path d="M24-15a9 9 0 0 1-16-1a9 9 0 0 1-16 0a9 9 0 0 1-16 1" />
<At y={3}><Face {mood} jaw={4} /></At>
<path class="rose fine" d="M-5 6h10l-5 6z" />
