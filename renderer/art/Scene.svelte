<!-- @component The picture that counts a word's misses. It fills its parent at any shape. -->
<script lang="ts">
  import type { Outcome } from '../../shared/base/game';
  import type { SceneName } from '../../shared/words/scenes';
  import type { Reaction } from './mood';
  import Canvas from './parts/Canvas.svelte';
  import Balloons from './scenes/Balloons.svelte';
  import Gallows from './scenes/Gallows.svelte';
  import Snowman from './scenes/Snowman.svelte';
  import TextGallows from './scenes/TextGallows.svelte';

  interface Props {
    scene: SceneName;
    misses: number;
    outcome: Outcome;
    reaction?: Reaction | null;
    /** Changes on every move, so that the same reaction can play twice running. */
    beat?: number;
  }

  let { scene, misses, outcome, reaction = null, beat = 0 }: Props = $props();

  const SCENES = { gallows: Gallows, balloons: Balloons, snowman: Snowman };
  const Picture = $derived(SCENES[scene]);
  const moment = $derived({ misses, outcome, reaction, beat });
</script>

<Canvas width={400} height={300} data-scene={scene} data-step={misses}>
  <g><Picture {moment} /></g>
  {#if scene === 'gallows'}<g class="text-mode"><TextGallows {moment} /></g>{/if}
</Canvas>

<style>
  :global(:root:not([data-theme='1994'])) .text-mode,
  :global(:root[data-theme='1994']) g:has(+ .text-mode) {
    display: none;
  }
</style>
