<!-- @component Draws a character, who cheers or winces for a second after each move. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { restingMood, type Moment, type Mood } from '../mood';
  import { replayAt } from './replay';

  interface Props {
    moment: Moment;
    pose: Snippet<[Mood]>;
  }

  let { moment, pose }: Props = $props();

  const REACTION_MS = 1000;
  const REACTIONS = {
    hit: { mood: 'cheer', motion: 'hop' },
    miss: { mood: 'wince', motion: 'shudder' },
  } as const;

  let settledBeat = $state<number>();

  const { outcome, reaction, beat } = $derived(moment);
  const { mood, motion } = $derived(
    reaction && outcome === 'playing' && settledBeat !== beat
      ? REACTIONS[reaction]
      : { mood: restingMood(moment), motion: outcome === 'won' && 'dance' },
  );

  $effect(() => {
    const latest = beat;
    const timer = setTimeout(() => (settledBeat = latest), REACTION_MS);
    return () => clearTimeout(timer);
  });
</script>

<g class={[motion]} {@attach replayAt(beat)}>{@render pose(mood)}</g>
