<!-- @component A character in a square of its own, who moves once for each beat. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Mood } from './mood';
  import Canvas from './parts/Canvas.svelte';
  import { replayAt } from './parts/replay';

  interface Props {
    mood: Mood;
    beat?: number;
    children: Snippet;
  }

  let { mood, beat = 0, children }: Props = $props();

  const MOTIONS: Partial<Record<Mood, string>> = { cheer: 'hop', unsure: 'wobble' };
</script>

<Canvas width={120} height={120} data-mascot={mood}>
  <g class={['mascot', MOTIONS[mood]]} {@attach replayAt(beat)}>{@render children()}</g>
</Canvas>

<style>
  .mascot {
    transform-origin: 50% 95%;
  }

  :global(svg[data-mascot]) {
    overflow: visible;
  }
</style>
