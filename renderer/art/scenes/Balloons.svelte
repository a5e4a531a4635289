<!-- @component An elephant drifts down towards a giant jelly as his balloons pop. -->
<script lang="ts">
  import Chick from '../cast/Chick.svelte';
  import Elephant from '../cast/Elephant.svelte';
  import type { Moment } from '../mood';
  import Actor from '../parts/Actor.svelte';
  import At from '../parts/At.svelte';
  import Cloud from '../parts/Cloud.svelte';
  import Flower from '../parts/Flower.svelte';
  import Land from '../parts/Land.svelte';
  import Sky from '../parts/Sky.svelte';
  import Sparkle from '../parts/Sparkle.svelte';
  import Bunch from './Bunch.svelte';
  import Jelly from './Jelly.svelte';

  interface Props {
    moment: Moment;
  }

  let { moment }: Props = $props();

  const RAINBOW = ['red', 'yellow', 'green', 'blue'] as const;
  const { misses, outcome } = $derived(moment);
  const landed = $derived(outcome === 'lost');
  // The ground comes up as he comes down, so that a long fall fits in the picture.
  const descent = $derived(outcome === 'won' ? 0 : misses);
  const { x, y } = $derived(
    landed ? { x: 284, y: 144 } : { x: 166 + descent * 10, y: 115 + descent },
  );
</script>

{#snippet cherry()}
  <path class="fine" d="M0-6q1-9 8-12" /><circle class="red" r="7" /><circle
    class="shine"
    cx="-2"
    cy="-2"
    r="2"
  />
{/snippet}

<Sky />
{#if outcome === 'won'}
  {#each RAINBOW as paint, band (paint)}
    <circle class="{paint} brush" cx="200" cy="290" r={250 - band * 12} stroke-width="12.5" />
  {/each}
{/if}
<At y={51 - descent * 3}><Land /></At>
<At y={5.5 - descent / 2}>
  <At x={256} y={286} size={landed ? 1 : 0.55 + descent * 0.022}>
    <Jelly splashed={landed} />
    {#if !landed}<At y={-59}>{@render cherry()}</At>{/if}
  </At>
  <Flower x={42} y={291} /><Flower x={-70} y={292} paint="red" /><Flower
    x={372}
    y={292}
    paint="red"
  /><Flower x={470} y={290} />
  <At x={112} y={290}><Chick /></At>
</At>
<g class="glide" style:transform="translateY({-descent * 11}px)">
  <Cloud x={44} y={182} size={0.75} /><Cloud x={354} y={160} size={0.8} />
</g>
<g class="glide" style:transform="translate({x}px, {y}px)">
  <Bunch popped={misses} showPop={outcome === 'playing'} />
  <At turn={landed ? 0 : -12} size={0.83}>
    <Actor {moment}>{#snippet pose(mood)}<Elephant {mood} />{/snippet}</Actor>
    {#if landed}
      <At x={-35} y={16}>
        <path
          class="white"
          d="M-20 2q-4-10 7-11q1-10 13-9q12-1 13 9q11 1 7 11q-4 8-9 1q-5 5-11 0q-7 10-11 0q-6 4-9-1z"
        />
        <At y={-23}><g class="fall">{@render cherry()}</g></At>
      </At>
    {/if}
  </At>
</g>
{#if outcome === 'won'}
  <Sparkle x={60} y={130} size={1.3} /><Sparkle x={290} y={170} size={1.4} /><Sparkle
    x={228}
    y={196}
  />
{/if}
