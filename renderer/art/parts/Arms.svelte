<!-- @component A pair of short arms that act out a mood. The origin is the middle of the shoulders. -->
<script lang="ts">
  import type { Mood } from '../mood';
  import At from './At.svelte';
  import type { Paint } from './paint';
  import Tube from './Tube.svelte';

  interface Props {
    mood: Mood;
    paint: Paint;
  }

  let { mood, paint }: Props = $props();

  const UP = 'M22 2q16-3 23-22';
  const DOWN = 'M22 2q10 6 11 18';
  const CLASPED = 'M24 3q0 14-16 7';
  const POSES: Record<Mood, [string, string]> = {
    happy: [UP, DOWN],
    unsure: [DOWN, DOWN],
    worried: [CLASPED, CLASPED],
    alarmed: ['M22 4q13-2 6-17', 'M22 4q13-2 6-17'],
    cheer: [UP, UP],
    wince: ['M22 2q20-8 12-27', 'M22 2q20-8 12-27'],
    giggle: [UP, CLASPED],
  };
</script>

<At flip><Tube d={POSES[mood][0]} width={10} {paint} /></At>
<Tube d={POSES[mood][1]} width={10} {paint} />
