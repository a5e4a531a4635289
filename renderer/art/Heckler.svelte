<!-- @component The bird that remarks on the game, facing its speech bubble on the right. -->
<script lang="ts">
  import type { Edition } from '../../shared/words/editions';
  import Owl from './cast/Owl.svelte';
  import Parrot from './cast/Parrot.svelte';
  import type { HecklerMood } from './mood';
  import At from './parts/At.svelte';
  import Canvas from './parts/Canvas.svelte';
  import { GLYPHS } from './parts/glyphs';
  import { replayAt } from './parts/replay';
  import Sparkle from './parts/Sparkle.svelte';
  import Tube from './parts/Tube.svelte';

  interface Props {
    edition: Edition;
    mood: HecklerMood;
    /** Changes on every move, so that the same mood can play twice running. */
    beat?: number;
  }

  let { edition, mood, beat = 0 }: Props = $props();

  const MOTIONS: Record<HecklerMood, string> = {
    idle: '',
    hit: 'hop',
    miss: 'wobble',
    repeat: 'shudder',
    won: 'dance',
    lost: 'swing',
  };
</script>

<Canvas width={120} height={120} data-heckler={edition} data-mood={mood}>
  <g class="bird {MOTIONS[mood]}" {@attach replayAt(beat)}>
    {#if edition === 'hangman'}<Parrot {mood} />{:else}<Owl {mood} />{/if}
  </g>
  {#if mood === 'won'}<Sparkle x={108} y={14} size={0.9} /><Sparkle x={11} y={30} size={0.7} />{/if}
  {#if mood === 'repeat'}<At x={107} y={16} size={0.8} turn={12}>
      <Tube d={GLYPHS['?']} width={3} paint="yellow" />
    </At>{/if}
</Canvas>

<style>
  .bird {
    transform-origin: 50% 95%;
  }
  /* A hop takes the bird a little way out of its square. */
  :global(svg[data-heckler]) {
    overflow: visible;
  }
</style>
