<!-- @component The balloonist, in a striped bathing suit. The origin is the tip of his trunk, by which he hangs. -->
<script lang="ts">
  import type { Mood } from '../mood';
  import Arms from '../parts/Arms.svelte';
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import Tube from '../parts/Tube.svelte';
  import ElephantHead from './ElephantHead.svelte';

  interface Props {
    mood: Mood;
  }

  let { mood }: Props = $props();
</script>

<At x={-33} y={44}>
  <Tube d="M-22 58q-14 4-18-5" width={2} paint="grey" />
  {#each [true, false] as flip (flip)}
    <At {flip}>
      <Tube
        d={mood === 'cheer' || mood === 'giggle' ? 'M14 62l17 9' : 'M12 62l3 15'}
        width={16}
        paint="grey"
      />
    </At>
  {/each}
  <Ball y={46} rx={28} ry={25} paint="white" />
  <path
    class="red brush"
    stroke-width="5.5"
    stroke-linecap="butt"
    d="M-26 39q26 10 52 0M-26 50q26 10 52 0M-20 60q20 9 40 0"
  />
  <ellipse cy="46" rx="28" ry="25" />
  <ElephantHead {mood} />
  <At y={36} size={0.9}><Arms {mood} paint="grey" /></At>
</At>
