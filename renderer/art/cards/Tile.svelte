<script lang="ts">
  import At from '../parts/At.svelte';
  import { GLYPHS, type Glyph } from '../parts/glyphs';

  interface Props {
    x: number;
    y: number;
    glyph: Glyph;
    /** For a tile of an English word, what it shows in any other language. */
    abroad?: Glyph;
    size?: number;
    turn?: number;
    paint?: 'white' | 'yellow' | 'pink' | 'straw';
  }

  let { glyph, abroad = glyph, paint = 'white', ...place }: Props = $props();
</script>

<At {...place}>
  <rect class="wood" x="-17" y="-15" width="34" height="39" rx="7" />
  <rect class={paint} x="-17" y="-19" width="34" height="37" rx="7" />
  <path
    class={{ 'on-yellow': paint === 'yellow' }}
    d={GLYPHS[glyph]}
    style:--abroad="path('{GLYPHS[abroad]}')"
    stroke-width="4"
  />
</At>

<style>
  path:not(:lang(en)) {
    d: var(--abroad);
  }
</style>
