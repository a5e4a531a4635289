<!-- @component Put together in the classic order: head, body, arms, legs. The origin is the loop on his hat. -->
<script lang="ts">
  import type { Mood } from '../mood';
  import At from '../parts/At.svelte';
  import Tube from '../parts/Tube.svelte';
  import PumpkinHead from './PumpkinHead.svelte';

  interface Props {
    pieces: number;
    mood: Mood;
    trousersDown?: boolean;
  }

  let { pieces, mood, trousersDown = false }: Props = $props();

  const STRAW = 'M-7 0l-6 13 8-4 1 9 5-8 6 7 1-9 6 3-7-11z';
  const dancing = $derived(mood === 'cheer');
</script>

{#each [true, false] as flip, side (flip)}
  <At {flip}>
    {#if pieces >= 5 + side}
      <At x={11} y={124} turn={dancing ? -14 - side * 34 : -10}>
        <g class="appear">
          {#if trousersDown}<Tube d="M0 0v40" width={4} paint="wood" />{/if}
          <path class="bark" d="M-9 42h17v6q13 0 13 11h-30z" />
          {#if trousersDown}
            <g class="fall"><path class="blue" d="M-16 33q13-4 28 0q5 4 0 7q5 5-1 8h-27z" /></g>
          {:else}
            <path class="blue" d="M-11-4h22v48h-22z" />
            <path class="fine {flip ? 'yellow' : 'red'}" d="M-5 19l11-1 1 11-11 1z" />
          {/if}
        </g>
      </At>
    {/if}
    {#if pieces >= 3 + side}
      <At x={17} y={85} turn={dancing ? -125 : -82}>
        <g class="appear">
          <path class="yellow" stroke-width="2" transform="translate(0 39)" d={STRAW} />
          <path class="red" d="M-9-2h18l1 42h-20z" />
          <path class="straw brush fine" d="M-7 14h14M-7 28h14M0 4v33" />
        </g>
      </At>
    {/if}
  </At>
{/each}
{#if pieces >= 2}
  <g class="appear">
    <path class="red" d="M-20 76q20-9 40 0l4 40h-48z" />
    <path class="straw brush fine" d="M-19 90h38M-20 103h40M0 78v34" />
    {#if trousersDown}
      <path class="white" d="M-24 112h48l3 29-22 3-5-10-5 10-22-3z" />
      <path
        class="red brush"
        stroke-width="6"
        d="M-16 120h0M-1 121h0M15 119h0M-19 134h0M-9 130h0M9 130h0M19 134h0"
      />
    {:else}
      <Tube d="M-11 77v22M11 77v22" width={2.5} paint="blue" />
      <path class="blue" d="M-15 97h30v11h9q3 14-2 24h-44q-5-10-2-24h9z" />
      <path class="yellow brush" stroke-width="5" d="M-9 103h0M9 103h0" />
    {/if}
  </g>
{/if}
{#if pieces >= 1}<At y={50}><g class="appear"><PumpkinHead {mood} /></g></At>{/if}
