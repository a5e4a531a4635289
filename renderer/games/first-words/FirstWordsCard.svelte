<!-- @component The owl, some letters, and the picture that is waiting. -->
<script lang="ts">
  import { wordInHand } from '../../../shared/games/first-words/round';
  import type { FirstWordsSave } from '../../../shared/games/first-words/state';
  import CardArt from '../../art/CardArt.svelte';
  import Tile from '../../art/cards/Tile.svelte';
  import Owl from '../../art/cast/Owl.svelte';
  import At from '../../art/parts/At.svelte';
  import Emoji from '../../art/parts/Emoji.svelte';

  interface Props {
    save: FirstWordsSave;
  }

  let { save }: Props = $props();

  const waiting = $derived(save.round && wordInHand(save.round)?.drawn.entry.picture);
</script>

<CardArt isTall>
  <ellipse class="shade" cx="100" cy="204" rx="92" ry="6" />
  <At x={126} y={66} turn={6}>
    <rect class="eye" x="-56" y="-56" width="112" height="112" rx="14" />
    <Emoji emoji={waiting ?? '🐱'} size={96} />
  </At>
  <At x={-6} y={58} size={0.88}><Owl mood="hit" /></At>
  <Tile x={48} y={176} size={1.25} glyph="A" paint="yellow" turn={-4} />
  <Tile x={100} y={176} size={1.25} glyph="B" paint="pink" />
  <Tile x={152} y={176} size={1.25} glyph="C" turn={4} />
</CardArt>
