<!-- @component A bagel for each digit of a number, with the digit on its head. -->
<script lang="ts">
  import type { Mood } from '../mood';
  import At from '../parts/At.svelte';
  import { glyphsOf } from '../parts/glyphs';
  import Bagel from './Bagel.svelte';
  import Tile from './Tile.svelte';

  interface Props {
    number: string;
    /** Without it, only the middle one cheers. */
    mood?: Mood;
  }

  let { number, mood }: Props = $props();

  const gap = $derived(Math.min(84, 250 / number.length));
</script>

<ellipse class="shade" cx="130" cy="143" rx="116" ry="6" />
{#each glyphsOf(number) as glyph, place (place)}
  {const offset = $derived(place - (number.length - 1) / 2)}
  {const size = $derived((gap / 90) * (offset === 0 ? 1.1 : 1))}
  <At x={130 + offset * gap} y={142 - 46 * size} {size} turn={offset * 6}>
    <Bagel paint={place % 2 ? 'wood' : 'straw'} mood={mood ?? (offset === 0 ? 'cheer' : 'happy')} />
    <Tile x={0} y={-59} {glyph} size={0.95} turn={offset * 6 - 3} />
  </At>
{/each}
