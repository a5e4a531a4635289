<!-- @component The farmer, in dungarees and wellingtons. The origin is between her feet. -->
<script lang="ts">
  import type { Mood } from '../mood';
  import Arms from '../parts/Arms.svelte';
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import SheepHead from './SheepHead.svelte';

  interface Props {
    mood: Mood;
  }

  let { mood }: Props = $props();
</script>

<circle class="white" cx="-28" cy="-27" r="9" />
{#each [true, false] as flip (flip)}
  <At {flip}><path class="red" d="M4-18h15v8q9 1 9 10h-24z" /></At>
{/each}
<Ball y={-37} rx={27} ry={25} paint="blue" />
<path class="yellow fine" d="M-8-36h16v7q-8 8-16 0z" />
<path class="yellow brush" stroke-width="5" d="M-12-45h0M12-45h0" />
<At y={-82}><SheepHead {mood} /></At>
<At y={-50}><Arms {mood} paint="white" /></At>
