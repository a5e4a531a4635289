<!-- @component The sunburst behind a game's picture, drawn to stand on the game's accent colour. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Canvas from './parts/Canvas.svelte';
  import Sparkle from './parts/Sparkle.svelte';

  interface Props {
    /** For a card that stands upright. Its picture is 200 by 210, and otherwise 260 by 150. */
    isTall?: boolean;
    children: Snippet;
  }

  let { isTall = false, children }: Props = $props();
</script>

<Canvas width={isTall ? 200 : 260} height={isTall ? 210 : 150}>
  <rect class="plate" x="-400" y="-300" width="1060" height="750" />
  <g transform="translate({isTall ? 100 : 130} 110)" class="halo">
    {#each { length: 12 }, ray}<path transform="rotate({ray * 30})" d="M0 0-52-400h104z" />{/each}
  </g>
  <Sparkle x={-24} y={56} size={0.9} paint="white" /><Sparkle x={-44} y={96} size={0.6} />
  <Sparkle x={286} y={92} size={0.9} paint="white" /><Sparkle x={304} y={48} size={0.6} />
  {@render children()}
</Canvas>
