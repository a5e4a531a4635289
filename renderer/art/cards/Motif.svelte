<!-- @component A token of the chosen scene, about 80 wide and 130 tall. The origin is the ground under it. -->
<script lang="ts">
  import type { SceneName } from '../../../shared/words/scenes';
  import Carrot from '../cast/Carrot.svelte';
  import Chick from '../cast/Chick.svelte';
  import PumpkinHead from '../cast/PumpkinHead.svelte';
  import Scarf from '../cast/Scarf.svelte';
  import TopHat from '../cast/TopHat.svelte';
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import Balloon from '../parts/Balloon.svelte';
  import Face from '../parts/Face.svelte';
  import Tube from '../parts/Tube.svelte';

  interface Props {
    scene: SceneName;
  }

  let { scene }: Props = $props();
</script>

<g data-motif={scene}>
  {#if scene === 'gallows'}
    <Tube d="M-30-96l26-26" width={5} paint="bark" />
    <Tube d="M-32-4v-122" width={8} paint="wood" />
    <Tube d="M-38-122h64M-42-4h44" width={8} paint="wood" />
    <Tube d="M14-126v26" width={2} paint="straw" />
    <At x={14} y={-62} size={0.76} turn={-6}><PumpkinHead mood="cheer" /></At>
  {:else if scene === 'balloons'}
    <path class="fine" d="M0-14q-4-24-17-42M0-14q6-24 18-38M0-14v-70" />
    <At y={-108} size={0.95}><Balloon paint="yellow" /></At>
    <At x={-21} y={-78} size={0.95} turn={-12}><Balloon paint="red" /></At>
    <At x={22} y={-74} size={0.95} turn={12}><Balloon paint="blue" /></At>
    <At size={0.95}><Chick /></At>
  {:else}
    <Tube d="M-24-42l-16-14M24-42l16-14" width={2} paint="bark" />
    <Ball y={-29} rx={31} ry={29} paint="white" />
    <path stroke-width="5" d="M-3-30h0M-3-17h0" />
    <At y={-77} size={0.8}>
      <Ball rx={32} ry={30} paint="white" /><At y={31}><Scarf /></At><Face mood="happy" jaw={3} />
      <At y={3}><Carrot /></At><At y={-25} turn={-8}><TopHat /></At>
    </At>
  {/if}
</g>
