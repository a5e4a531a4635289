<!-- @component The kind Heckler, in a mortarboard. Fills a square of 120. -->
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
    idle: { eyes: ['open', 'open'], tilt: 0, wings: [0, 0], speaks: false },
    hit: { eyes: ['glad', 'glad'], tilt: -4, wings: [0, 95], speaks: true },
    miss: { eyes: ['open', 'open'], tilt: 11, wings: [-32, -32], speaks: false },
    repeat: { eyes: ['rolled', 'rolled'], tilt: -10, wings: [0, 60], speaks: false },
    won: { eyes: ['glad', 'glad'], tilt: 0, wings: [105, 105], speaks: true },
    lost: { eyes: ['wink', 'open'], tilt: 6, wings: [55, 55], speaks: true },
  } as const;
  const { eyes, tilt, wings, speaks } = $derived(POSES[mood]);
</script>

<Ball x={58} y={82} rx={32} ry={30} paint="wood" />
<ellipse class="straw flat" cx="62" cy="90" rx="20" ry="18" />
<path
  class="wood brush"
  stroke-width="2"
  d="M48 88l3 3 3-3m5 0 3 3 3-3m5 0 3 3 3-3M53 97l3 3 3-3m6 0 3 3 3-3"
/>
<Tube d="M45 111v2m6-2v2M68 111v2m6-2v2" width={3} paint="yellow" />
{#each wings as lift, side (side)}
  <At x={58} y={77} flip={side === 0}>
    <At x={27} turn={-lift}>
      <path class="bark" d="M0-6c14 2 14 22 4 34q-4-1-5-5q-4 0-6-3c-4-10-2-24 7-26z" />
    </At>
  </At>
{/each}
<At x={59} y={52} turn={tilt}>
  <path class="bark" d="M-33-6q-6-12-3-22l18 8M33-6q6-12 3-22l-18 8" />
  <Ball rx={36} ry={28} paint="wood" />
  <path class="straw flat" d="M4-10C-8-24-28-14-27 3S-8 24 4 19C16 24 33 18 33 2S16-24 4-10" />
  <ellipse class="cheek" cx="-18" cy="14" rx="6" ry="4" /><ellipse
    class="cheek"
    cx="25"
    cy="13"
    rx="5"
    ry="4"
  />
  {#each eyes as look, side (side)}<At x={side ? 18 : -10} size={1.15}>
      <BirdEye {look} lid="wood" />
    </At>{/each}
  {#if speaks}<path class="red" stroke-width="2" d="M0 13q5 19 11 0z" />{/if}
  <path class="yellow" stroke-width="2" d="M-2 10q7-6 14 0l-6 9z" />
  <At y={-27} turn={-6}>
    <path class="slate" d="M-15-6v9q15 6 30 0v-9z" /><path
      class="slate"
      d="M-28-9 0-18l28 9L0-1z"
    />
    <path class="yellow brush" d="M0-10l-21 4v8" /><circle
      class="yellow fine"
      cx="-21"
      cy="4"
      r="3.5"
    />
  </At>
</At>
