<!-- @component The whole cast round one table, in party hats. -->
<script lang="ts">
  import type { SceneName } from '../../../shared/words/scenes';
  import ElephantHead from '../cast/ElephantHead.svelte';
  import RabbitHead from '../cast/RabbitHead.svelte';
  import SheepHead from '../cast/SheepHead.svelte';
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import Bunting from '../parts/Bunting.svelte';
  import PartyHat from '../parts/PartyHat.svelte';
  import Motif from './Motif.svelte';
  import Letters from './Letters.svelte';

  interface Props {
    scene: SceneName;
    language: string;
  }

  let { scene, language }: Props = $props();
</script>

<At x={-90} y={-22}><Bunting width={440} sag={28} /></At>
<At x={226} y={120} size={0.7}><Motif {scene} /></At>
<Ball x={104} y={114} rx={24} ry={22} paint="teal" />
<At x={104} y={76} size={0.76}>
  <ElephantHead mood="happy" /><At x={-4} y={-28} turn={-8}><PartyHat paint="red" /></At>
</At>
<Ball x={38} y={122} rx={21} ry={16} paint="blue" />
<At x={38} y={90} size={0.72} turn={-8}>
  <SheepHead mood="cheer" /><At y={-33}><PartyHat paint="purple" /></At>
</At>
<Ball x={168} y={122} rx={18} ry={16} paint="red" />
<At x={168} y={94} size={0.68} turn={6}><RabbitHead mood="cheer" /></At>
<path class="white" d="M-680 122h1620v120h-1620z" />
<path
  class="red brush"
  stroke-width="12"
  stroke-linecap="butt"
  stroke-dasharray="12"
  d="M-680 129.5h1620M-668 141.5h1620M-680 153.5h1620M-668 165.5h1620M-680 177.5h1620M-668 189.5h1620"
/>
<Letters
  {language}
  english="P?RTY"
  tiles={[66, 97, 128, 159, 190].map((x, place) => ({
    x,
    y: 130,
    size: 0.72,
    turn: place % 2 ? 5 : -4,
  }))}
/>
