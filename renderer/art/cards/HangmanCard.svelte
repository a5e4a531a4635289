<!-- @component The parrot, perched on a word with a letter missing. -->
<script lang="ts">
  import type { SceneName } from '../../../shared/words/scenes';
  import Parrot from '../cast/Parrot.svelte';
  import At from '../parts/At.svelte';
  import Motif from './Motif.svelte';
  import Tile from './Tile.svelte';

  interface Props {
    scene: SceneName;
  }

  let { scene }: Props = $props();
</script>

<ellipse class="shade" cx="130" cy="143" rx="120" ry="6" />
<At x={210} y={142}><Motif {scene} /></At>
{#each ['W', '?', 'R', 'D'] as const as glyph, place (glyph)}
  <Tile
    x={27 + place * 37}
    y={119}
    {glyph}
    turn={place % 2 ? 4 : -3}
    abroad={(['A', '?', 'C', 'D'] as const)[place]}
    paint={glyph === '?' ? 'yellow' : 'white'}
  />
{/each}
<At x={32} y={0} size={0.87}><Parrot mood="idle" /></At>
