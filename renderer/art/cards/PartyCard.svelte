<!-- @component The whole cast round one table, in party hats. -->
<script lang="ts">
  import type { SceneName } from '../../../shared/words/scenes';
  import ElephantHead from '../cast/ElephantHead.svelte';
  import PigHead from '../cast/PigHead.svelte';
  import RabbitHead from '../cast/RabbitHead.svelte';
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import Bunting from '../parts/Bunting.svelte';
  import PartyHat from '../parts/PartyHat.svelte';
  import Motif from './Motif.svelte';
  import Tile from './Tile.svelte';

  interface Props {
    scene: SceneName;
  }

  let { scene }: Props = $props();
</script>

<At x={-90} y={-22}><Bunting width={440} sag={28} /></At>
<At x={226} y={120} size={0.7}><Motif {scene} /></At>
<Ball x={104} y={114} rx={24} ry={22} paint="teal" />
<At x={104} y={76} size={0.76}>
  <ElephantHead mood="happy" /><At x={-4} y={-28} turn={-8}><PartyHat paint="red" /></At>
</At>
<Ball x={38} y={122} rx={21} ry={16} paint="blue" />
<At x={38} y={90} size={0.72} turn={-8}>
  <PigHead mood="cheer" /><At y={-28}><PartyHat paint="purple" /></At>
</At>
<Ball x={168} y={122} rx={18} ry={16} paint="red" />
<At x={168} y={94} size={0.68} turn={6}><RabbitHead mood="cheer" /></At>
<path class="white" d="M-200 122h660v120h-660z" />
<path
  class="red brush"
  stroke-width="12"
  stroke-linecap="butt"
  stroke-dasharray="12"
  d="M-200 129.5h660M-188 141.5h660M-200 153.5h660M-188 165.5h660M-200 177.5h660M-188 189.5h660"
/>
{#each ['P', '?', 'R', 'T', 'Y'] as const as glyph, place (glyph)}
  <Tile
    x={66 + place * 31}
    y={130}
    size={0.72}
    {glyph}
    turn={place % 2 ? 5 : -4}
    abroad={(['A', '?', 'C', 'D', 'E'] as const)[place]}
    paint={glyph === '?' ? 'yellow' : 'white'}
  />
{/each}
