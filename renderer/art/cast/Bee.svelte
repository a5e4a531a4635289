<!-- @component The spelling bee, with its pencil. Fills a square of 120. -->
<script lang="ts">
  import type { Mood } from '../mood';
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import Face from '../parts/Face.svelte';
  import Tube from '../parts/Tube.svelte';

  interface Props {
    mood: Mood;
    /** It hides its eyes while the word is covered. */
    hidesEyes?: boolean;
  }

  let { mood, hidesEyes = false }: Props = $props();
</script>

{#each [-1, 1] as side (side)}
  <At x={60} y={72} flip={side < 0}>
    <ellipse class="water" cx="34" cy="-8" rx="21" ry="13" transform="rotate(-24 34 -8)" />
    <ellipse class="water" cx="30" cy="12" rx="14" ry="9" transform="rotate(14 30 12)" />
    <path d="M10-54q3-10 11-11" /><circle class="red fine" cx="23" cy="-65" r="4.5" />
    <Tube d="M9 38v6h5" width={2} paint="bark" />
  </At>
{/each}
<Ball x={60} y={87} rx={24} ry={25} paint="orange" />
<path
  class="ink flat"
  d="M36 84q24 9 48 0l-1 9q-23 8-46 0zM42 102q18 6 36 0q-6 8-14 9h-8q-8-1-14-9z"
/>
<At x={60} y={45} size={0.98}>
  <g class="on-yellow">
    <Ball rx={32} ry={28} paint="yellow" /><Face mood={hidesEyes ? 'giggle' : mood} />
  </g>
</At>
{#if hidesEyes}
  <Tube d="M38 78q-14-18 4-33M82 78q14-18-4-33" width={3} paint="bark" />
  <Ball x={47} y={40} rx={9} paint="orange" /><Ball x={73} y={40} rx={9} paint="orange" />
{:else}
  <At x={99} y={mood === 'cheer' ? 58 : 88} turn={20}>
    <path class="red" stroke-width="2" d="M-4-24h8v38h-8z" /><path
      class="straw"
      stroke-width="2"
      d="M-4 14h8l-4 10z"
    />
    <path class="pink" stroke-width="2" d="M-4-24v-4q4-4 8 0v4z" />
  </At>
  <Tube
    d={mood === 'cheer'
      ? 'M38 78q-12-2-17-18M82 78q10-2 15-16'
      : 'M38 78q-10 4-10 14M82 78q8 8 15 10'}
    width={3}
    paint="bark"
  />
  <circle class="orange" cx="98" cy={mood === 'cheer' ? 60 : 89} r="5" />
  <circle class="orange" cx={mood === 'cheer' ? 20 : 28} cy={mood === 'cheer' ? 58 : 94} r="5" />
{/if}
