<!-- @component A mouse listens for the last digit of the safe where the cheese is kept. -->
<script lang="ts">
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import Face from '../parts/Face.svelte';
  import Tube from '../parts/Tube.svelte';
  import Tile from './Tile.svelte';
</script>

<ellipse class="shade" cx="132" cy="142" rx="112" ry="6" />
<path class="slate" d="M96 130h20v12H96zM196 130h20v12h-20z" />
<rect class="slate" x="78" y="26" width="156" height="108" rx="15" />
<rect class="grey" x="85" y="33" width="142" height="92" rx="10" />
<path class="shade" d="M86 116h140q-2 8-10 8h-120q-8 0-10-8" />
<path class="yellow" stroke-width="2" d="M223 46h9v16h-9zM223 96h9v16h-9z" />
{#each ['1', '9', '9', '?'] as const as glyph, place (place)}
  <Tile
    x={107 + place * 32}
    y={57}
    size={0.84}
    {glyph}
    paint={glyph === '?' ? 'yellow' : 'white'}
  />
{/each}
<At x={150} y={101}>
  <circle class="white" r="18" />
  {#each { length: 6 }, tick}<path
      class="fine"
      transform="rotate({tick * 30})"
      d="M0-17v4M0 17v-4"
    />{/each}
  <Ball rx={9} paint="red" />
</At>
<Tube d="M194 101l14 10" width={4} paint="yellow" /><circle
  class="yellow"
  cx="193"
  cy="100"
  r="6"
/>
<At x={180} y={25}>
  <path class="yellow" stroke-width="2.2" d="M-20 0v-9l30-11q9 3 11 11v9zM-20-9h41" />
  <path class="orange brush" stroke-width="4" d="M-10-4.5h0M10-4.5h0M7-14h0" />
</At>
<Tube d="M34 130q-20 6-20-10t-8-14" width={1.5} paint="pink" />
<ellipse class="pink" cx="37" cy="139" rx="8" ry="4" /><ellipse
  class="pink"
  cx="57"
  cy="139"
  rx="8"
  ry="4"
/>
<Ball x={46} y={119} rx={17} ry={20} paint="white" />
<At x={47} y={85} size={0.74} turn={10}>
  {#each [-27, 27] as cx (cx)}<circle
      class="white"
      {cx}
      cy="-27"
      r="20"
      stroke-width="3.4"
    /><circle class="pink flat" {cx} cy="-27" r="12" />{/each}
  <g stroke-width="3.4"><Ball rx={31} ry={27} paint="white" /></g>
  <Face mood="happy" jaw={2} /><ellipse class="rose fine" cy="4" rx="4.5" ry="3.5" />
  <path class="fine" d="M-26 6l-14-2m14 7-12 4M26 6l14-2m-14 7 12 4" />
</At>
<Tube d="M33 103q12 22 26 2M46 114c4 22 40 14 56-10" width={1.5} paint="teal" />
<Tube d="M32 113q-5 7 2 11M60 111q8 4 13 13" width={5} paint="white" />
<circle class="white" cx="104" cy="101" r="8" /><circle
  class="red flat"
  cx="104"
  cy="101"
  r="3.5"
/>
