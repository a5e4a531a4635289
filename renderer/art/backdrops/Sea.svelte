<script lang="ts">
  import At from '../parts/At.svelte';
  import Cloud from '../parts/Cloud.svelte';
  import Sky from '../parts/Sky.svelte';
  import Sun from '../parts/Sun.svelte';
  import Tube from '../parts/Tube.svelte';

  const WAVES = `M-40 96${'q20 14 40 0'.repeat(12)}V340H-40z`;
  const BUBBLES = [
    [84, 170, 5],
    [94, 150, 3.5],
    [86, 132, 2.5],
    [300, 190, 4],
    [310, 168, 3],
  ] as const;
</script>

<Sky />
<At x={52} y={42} size={0.7}><Sun /></At><Cloud x={200} y={40} size={0.7} />
<Tube d="M348 84q-2-26 8-46" width={4} paint="wood" />
<path
  class="green fine"
  d="M356 36q-22-16-36 6q18-8 36-6q-16 6-18 22q14-8 18-22q6 14 22 20q-2-16-22-20q18-4 34 2q-12-20-34-2z"
/>
<path class="straw" d="M290 108q26-32 66-30t66 30z" />
<path class="water" d={WAVES} />
<path class="shade" opacity=".6" d="M-40 180q120-20 240 0t240 0V340H-40z" />
<Tube d="M34 276q-14-20 0-38t0-40M54 280q12-16 2-30t4-26" width={6} paint="green" />
<Tube d="M352 278v-48m0 30q-18-2-18-22m18 12q18-2 18-24" width={7} paint="rose" />
<path class="straw" d="M-40 272q90-20 190-4t290-4V340H-40z" />
<path class="grey" d="M268 280q2-22 24-22t26 22z" />
<path class="wood brush" stroke-width="3" d="M96 284h0M150 290h0M196 283h0M232 291h0M370 288h0" />
{#each BUBBLES as [cx, cy, r] (cy)}<circle class="eye brush fine" {cx} {cy} {r} />{/each}
