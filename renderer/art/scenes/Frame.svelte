<!-- @component The timber of the gallows, a piece for each of the first five misses. -->
<script lang="ts">
  import Tube from '../parts/Tube.svelte';

  interface Props {
    pieces: number;
  }

  let { pieces }: Props = $props();
</script>

{#if pieces >= 4}
  <g class="appear"><path class="bark" d="M180 88l58-56h26l-84 82z" /></g>
{/if}
{#if pieces >= 2}
  <g class="appear">
    <rect class="wood" x="164" y="10" width="22" height="244" rx="4" />
    <path class="shade" d="M179 12h6v240h-6z" />
    <path class="fine" d="M171 66v34m5 84v30m-5 6v14M173 138q-5 9 0 16q5-8 0-16" />
  </g>
{/if}
{#if pieces >= 1}
  <g class="appear">
    <ellipse class="shade" cx="186" cy="272" rx="68" ry="6" />
    <rect class="wood" x="124" y="246" width="112" height="25" rx="5" />
    <path class="shade" d="M125 263h110v7h-110z" />
    <path class="fine" d="M146 255h36m12 5h22" /><path stroke-width="4" d="M134 258h0M226 258h0" />
  </g>
{/if}
{#if pieces >= 3}
  <g class="appear">
    <rect class="wood" x="152" y="18" width="182" height="21" rx="4" />
    <path class="shade" d="M153 32h180v6h-180z" />
    <path class="fine" d="M196 26h40m14 3h26" /><path stroke-width="4" d="M175 28h0M324 28h0" />
  </g>
{/if}
{#if pieces >= 5}
  <g class="appear">
    <Tube d="M298 38v24" width={5} paint="straw" />
    <Tube d="M291 17v23m7-23v23m7-23v23" width={3.5} paint="straw" />
    <Tube d="M298 64v6c13 3 10 19-1 19q-8 0-9-8" width={3.5} paint="grey" />
    <circle class="red" cx="298" cy="61" r="7" />
  </g>
{/if}
