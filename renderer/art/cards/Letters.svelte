<!-- @component A few tiles with letters of a language. A gap in the word is yellow. -->
<script lang="ts">
  import { cardGlyphs } from '../parts/glyphs';
  import Tile, { type TileLook } from './Tile.svelte';

  interface Props {
    english: string;
    language: string;
    /** One for each letter, from left to right. */
    tiles: TileLook[];
  }

  let { english, language, tiles }: Props = $props();

  const glyphs = $derived(cardGlyphs(english, language));
</script>

{#each tiles as look, place (place)}
  {const glyph = $derived(glyphs[place] ?? '?')}
  <Tile {glyph} paint={/\p{L}/u.test(glyph) ? 'white' : 'yellow'} {...look} />
{/each}
