<!-- @component The cheeky Heckler, a retired pirate. Fills a square of 120. -->
<script lang="ts">
  import type { HecklerMood } from '../mood';
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import Tube from '../parts/Tube.svelte';
  import BirdEye from './BirdEye.svelte';

  interface Props {
    mood: HecklerMood;
  }

  let { mood }: Props = $props();

  const POSES = {
    idle: { look: 'sly', tilt: 0, gape: 0, wing: 0, hat: 0 },
    hit: { look: 'open', tilt: -6, gape: 26, wing: 35, hat: -6 },
    miss: { look: 'glad', tilt: -14, gape: 24, wing: -35, hat: 0 },
    repeat: { look: 'rolled', tilt: 9, gape: 0, wing: -15, hat: 2 },
    won: { look: 'glad', tilt: -6, gape: 32, wing: 100, hat: -6 },
    lost: { look: 'wink', tilt: 6, gape: 12, wing: 60, hat: 0 },
  } as const;
  const { look, tilt, gape, wing, hat } = $derived(POSES[mood]);
</script>

<path class="blue" d="M40 90q-14 16-30 16q8 10 22 5q12-3 20-9z" />
<path class="yellow" stroke-width="2.2" d="M44 96q-8 12-20 18q16 5 30-10z" />
<Tube d="M52 106v8h7M68 104v10h7" width={2.5} paint="yellow" />
<Ball x={58} y={84} rx={26} ry={25} paint="red" />
<path class="yellow flat" d="M66 72q16 2 15 16q-3 16-17 18q-10-18 2-34" />
<At x={44} y={76} turn={wing}>
  <path
    class="blue"
    d="M-8-4c14-8 22 8 14 22q-4 10-10 11q-2-3-2-5q-4 3-8 2q-1-3 0-6q-4 0-6-1q2-17 12-23z"
  />
  <path
    class="yellow"
    stroke-width="2"
    d="M-8-4c12-7 19 3 17 13q-5 4-8-1q-5 4-8-1q-5 3-9-1q3-7 8-10z"
  />
</At>
<At x={60} y={50} turn={tilt}>
  <Ball rx={27} ry={25} paint="red" />
  <ellipse class="white flat" cx="8" cy="1" rx="16" ry="16" />
  <At x={20} y={9} turn={gape}><path class="slate" d="M-2-2h20q-1 14-13 13q-8-2-7-13z" /></At>
  <path class="yellow" d="M21-11c20-6 32 12 22 33q-3-11-12-12q-9 1-15-3q6-7 5-18z" />
  <circle class="pupil flat" cx="28" cy="-4" r="1.5" />
  <At x={6} y={-1} size={0.92}><BirdEye {look} lid="grey" /></At>
  <At x={-5} y={-18 + hat} turn={-14}>
    <path class="slate" d="M-31 2q0-12 12-12q6-13 19-13t19 13q12 0 12 12q-31-7-62 0z" />
    <path class="eye brush" d="M-5-16l10 8m0-8-10 8" />
  </At>
</At>
