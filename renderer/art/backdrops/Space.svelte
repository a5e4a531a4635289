<script lang="ts">
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import Sparkle from '../parts/Sparkle.svelte';
  import Tube from '../parts/Tube.svelte';

  const STARS = Array.from({ length: 40 }, (_, index) => ({
    x: (index * 173) % 400,
    y: (index * index * 37) % 230,
  }));
  const CRATERS = [
    [70, 272, 24],
    [200, 252, 16],
    [300, 280, 28],
  ] as const;
</script>

<rect class="slate flat" x="-40" y="-40" width="480" height="380" />
<rect class="shade" x="-40" y="-40" width="480" height="380" />
{#each STARS as { x, y } (x)}<circle class="eye flat" cx={x} cy={y} r="1.2" />{/each}
<Sparkle x={170} y={40} /><Sparkle x={36} y={160} size={0.8} /><Sparkle
  x={250}
  y={130}
  size={0.6}
/>
<At x={322} y={66} turn={-18}>
  <Tube d="M-48 0a48 12 0 0 1 96 0" width={4} paint="yellow" />
  <Ball rx={30} paint="purple" />
  <Tube d="M-48 0a48 12 0 0 0 96 0" width={4} paint="yellow" />
</At>
<At x={66} y={62}>
  <Ball rx={26} paint="blue" />
  <path
    class="green fine"
    d="M-18-12q10-12 18-4q-6 6-2 12q-10 6-16-8zM4 6q12-6 14 2q-4 12-12 10z"
  />
</At>
<path class="grey" d="M-40 268q240-84 480 0v72H-40z" />
{#each CRATERS as [cx, cy, rx] (cx)}<ellipse
    class="slate fine"
    {cx}
    {cy}
    {rx}
    ry={rx / 3.5}
  />{/each}
<path d="M344 246v-48" /><path class="red" d="M344 198l30 10-30 10z" />
