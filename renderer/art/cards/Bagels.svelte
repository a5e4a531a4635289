<!-- @component Pico, Fermi and Bagels, each with a digit on its head. -->
<script lang="ts">
  import At from '../parts/At.svelte';
  import Bagel from './Bagel.svelte';
  import Tile from './Tile.svelte';

  const BAGELS = [
    { x: 48, y: 101, size: 0.9, turn: -8, paint: 'straw', mood: 'happy', glyph: '0' },
    { x: 212, y: 101, size: 0.9, turn: 8, paint: 'straw', mood: 'happy', glyph: '9' },
    { x: 130, y: 93, size: 1.05, turn: 0, paint: 'wood', mood: 'cheer', glyph: '2' },
  ] as const;
</script>

<ellipse class="shade" cx="130" cy="143" rx="116" ry="6" />
{#each BAGELS as { paint, mood, glyph, ...place } (glyph)}
  <At {...place}>
    <Bagel {paint} {mood} /><Tile x={0} y={-59} {glyph} size={0.95} turn={place.turn - 3} />
  </At>
{/each}
