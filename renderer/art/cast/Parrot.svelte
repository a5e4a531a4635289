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
    hit: { look: 'open', tilt: -6, gape: 34, wing: 35, hat: -6 },
    miss: { look: 'glad', tilt: -14, gape: 42, wing: -35, hat: 0 },
    repeat: { look: 'rolled', tilt: 9, gape: 0, wing: -15, hat: 2 },
    won: { look: 'glad', tilt: -6, gape: 48, wing: 100, hat: -6 },
    lost: { look: 'wink', tilt: 6, gape: 20, wing: 60, hat: 0 },
  } as const;
  const { look, tilt, gape, wing, hat } = $derived(POSES[mood]);
</script>

<path class="blue" d="M40 90q-14 16-30 16q8 10 22 5q12-3 20-9z" />
<path class="yellow" stroke-width="2.2" d="M44 96q-8 12-20 18q16 5 30-10z" />
<Tube d="M52 106v8h7M68 104v10h7" width={2.5} paint="yellow" />
<Ball x={58} y={84} rx={26} ry={25} paint="red" />
<path class="yellow flat" d="M66 72q16 2 15 16q-3 16-17 18q-10-18 2-34" />
<At x={44} y={78} turn={wing} size={wing > 50 ? 1.2 : 1}>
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
<At x={60} y={52} turn={tilt}>
  <Ball rx={27} ry={25} paint="red" />
  <ellipse class="white flat" cx="8" cy="1" rx="16" ry="16" />
  {#if gape}<path class="rose" stroke-width="2" d="M16 6l22 2-10 16z" />{/if}
  <At x={16} y={8} turn={gape}><path class="straw" d="M0-2h21q-1 15-13 13q-8-2-8-13z" /></At>
  <path class="yellow" d="M21-13c22-7 36 10 27 30q-4-10-14-10q-12 3-20-1q8-7 7-19z" />
  <path d="M10 8q1-4 5-4" stroke-width="2" />
  <circle class="pupil flat" cx="28" cy="-4" r="1.5" />
  <At x={6} y={-4} size={0.92}><BirdEye {look} lid="grey" /></At>
  <At x={-5} y={-20 + hat} turn={-14}>
    <path class="slate" d="M-31 2q0-12 12-12q6-13 19-13t19 13q12 0 12 12q-31-7-62 0z" />
    <path class="eye brush" stroke-width="1.8" d="M-8-16l16 9m0-9-16 9" />
    <path class="eye flat" d="M-3-9c-7-12 13-12 6 0z" /><path
      class="pupil brush"
      stroke-width="2"
      d="M-1.8-14h0M1.8-14h0"
    />
  </At>
</At>
