<!-- @component A mouse at the safe where the cheese is kept. It listens at the door until that opens. -->
<script lang="ts">
  import Cheese from '../cast/Cheese.svelte';
  import Mouse from '../cast/Mouse.svelte';
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import { glyphsOf } from '../parts/glyphs';
  import Tube from '../parts/Tube.svelte';
  import Tile from './Tile.svelte';

  interface Props {
    number: string;
    isOpen?: boolean;
  }

  let { number, isOpen = false }: Props = $props();
</script>

<ellipse class="shade" cx="132" cy="142" rx="112" ry="6" />
<path class="slate" d="M96 130h20v12H96zM196 130h20v12h-20z" />
<rect class="slate" x="78" y="26" width="156" height="108" rx="15" />
{#if isOpen}
  <rect class="bark" x="85" y="33" width="142" height="92" rx="10" />
  <At x={155} y={122} size={1.8}><Cheese /></At>
  <g class="door">
    <path class="grey" d="M227 35l27-13v116l-27-15z" />
    <ellipse class="red" cx="243" cy="82" rx="4" ry="9" />
  </g>
{:else}
  <rect class="grey" x="85" y="33" width="142" height="92" rx="10" />
  <path class="shade" d="M86 116h140q-2 8-10 8h-120q-8 0-10-8" />
  <path class="yellow" stroke-width="2" d="M223 46h9v16h-9zM223 96h9v16h-9z" />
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
  <At x={180} y={25}><Cheese /></At>
{/if}
{#each glyphsOf(number) as glyph, place (place)}
  <Tile
    x={171 + (place - number.length / 2) * 32}
    y={57}
    size={0.84}
    {glyph}
    paint={glyph === '?' ? 'yellow' : 'white'}
  />
{/each}
<At x={isOpen ? 42 : 46} y={139}><Mouse mood={isOpen ? 'cheer' : 'happy'} /></At>
{#if !isOpen}
  <Tube d="M33 103q12 22 26 2M46 114c4 22 40 14 56-10" width={1.5} paint="teal" />
  <circle class="white" cx="104" cy="101" r="8" /><circle
    class="red flat"
    cx="104"
    cy="101"
    r="3.5"
  />
{/if}

<style>
  .door {
    transform-origin: 227px 0;
    animation: swing calc(2 * var(--gentle)) ease-out;
  }

  @keyframes swing {
    from {
      transform: scaleX(-4);
    }
  }
</style>
