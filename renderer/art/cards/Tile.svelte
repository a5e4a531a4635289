<script lang="ts" module>
  export interface TileLook {
    x: number;
    y: number;
    size?: number;
    turn?: number;
    paint?: 'white' | 'yellow' | 'pink' | 'straw';
  }
</script>

<script lang="ts">
  import At from '../parts/At.svelte';
  import { GLYPHS, type Glyph } from '../parts/glyphs';

  interface Props extends TileLook {
    glyph: Glyph;
  }

  let { glyph, paint = 'white', ...place }: Props = $props();
</script>

<At {...place}>
  <rect class="wood" x="-17" y="-15" width="34" height="39" rx="7" />
  <rect class={paint} x="-17" y="-19" width="34" height="37" rx="7" />
  <path class={{ 'on-yellow': paint === 'yellow' }} d={GLYPHS[glyph]} stroke-width="4" />
</At>
