<script lang="ts">
  import type { SpellingSave } from '../../../shared/games/spelling/state';
  import CardArt from '../../art/CardArt.svelte';
  import Tile from '../../art/cards/Tile.svelte';
  import Bee from '../../art/cast/Bee.svelte';
  import At from '../../art/parts/At.svelte';

  interface Props {
    save: SpellingSave;
  }

  let { save }: Props = $props();
</script>

<CardArt>
  <ellipse class="shade" cx="130" cy="143" rx="116" ry="6" />
  <At x={16} y={8} size={1.1}><Bee mood={save.choice ? 'cheer' : 'happy'} /></At>
  <Tile x={166} y={119} glyph="B" abroad="A" turn={-3} /><Tile
    x={202}
    y={119}
    glyph="E"
    abroad="B"
    paint="pink"
  />
  <Tile x={232} y={84} glyph="E" abroad="C" turn={14} />
</CardArt>
