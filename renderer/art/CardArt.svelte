<!-- @component The sunburst behind a game's picture, drawn to stand on the game's accent colour. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Canvas from './parts/Canvas.svelte';
  import Sparkle from './parts/Sparkle.svelte';

  const SHAPES = { wide: [260, 150], tall: [200, 210], tower: [200, 340] } as const;

  interface Props {
    shape?: keyof typeof SHAPES;
    children?: Snippet;
  }

  let { shape = 'wide', children }: Props = $props();

  const [width, height] = $derived(SHAPES[shape]);
</script>

<Canvas {width} {height}>
  <rect class="plate" x="-900" y="-700" width="2060" height="1750" />
  <g transform="translate({width / 2} {height / 2 + 35})" class="halo">
    {#each { length: 12 }, ray}<path transform="rotate({ray * 30})" d="M0 0-117-900h234z" />{/each}
  </g>
  <Sparkle x={-24} y={56} size={0.9} paint="white" /><Sparkle x={-44} y={96} size={0.6} />
  <Sparkle x={286} y={92} size={0.9} paint="white" /><Sparkle x={304} y={48} size={0.6} />
  {@render children?.()}
</Canvas>
