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

{#each [true, false] as flip (flip)}
  <At {flip}>
    <path class="pink" d="M9-27q12-16 25-12q4 13-5 25z" /><path
      class="rose flat"
      d="M18-27q5-7 11-7q1 6-2 13z"
    />
  </At>
{/each}
<Ball rx={35} ry={31} paint="pink" />
<At y={-4}><Face {mood} jaw={11} /></At>
<ellipse class="rose" cy="4" rx="11" ry="7.5" stroke-width="2.2" />
<path d="M-4 3v2.5m8-2.5v2.5" />
