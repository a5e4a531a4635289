<!-- @component A snowman thaws as the sun comes out, and ends up enjoying the summer. -->
<script lang="ts">
  import Broom from '../cast/Broom.svelte';
  import Carrot from '../cast/Carrot.svelte';
  import Chick from '../cast/Chick.svelte';
  import Rabbit from '../cast/Rabbit.svelte';
  import Scarf from '../cast/Scarf.svelte';
  import TopHat from '../cast/TopHat.svelte';
  import Twig from '../cast/Twig.svelte';
  import type { Moment } from '../mood';
  import Actor from '../parts/Actor.svelte';
  import At from '../parts/At.svelte';
  import Bunting from '../parts/Bunting.svelte';
  import Cloud from '../parts/Cloud.svelte';
  import Face from '../parts/Face.svelte';
  import Flower from '../parts/Flower.svelte';
  import Land from '../parts/Land.svelte';
  import { brightPaint } from '../parts/paint';
  import Sky from '../parts/Sky.svelte';
  import Sparkle from '../parts/Sparkle.svelte';
  import Sun from '../parts/Sun.svelte';
  import Bather from './Bather.svelte';
  import Snowbody from './Snowbody.svelte';
  import { LOST_AT } from './thaw';

  interface Props {
    moment: Moment;
  }

  let { moment }: Props = $props();

  const FLAKES = Array.from({ length: 44 }, (_, index) => ({
    x: ((index * 157) % 700) - 150,
    y: ((index * index * 29) % 250) - 30,
  }));
  const FLOWERS = [
    [22, 268],
    [384, 294],
    [-50, 280],
    [455, 276],
    [296, 250],
  ] as const;
  const { outcome } = $derived(moment);
  // A win brings the snow back, however far the thaw had gone.
  const step = $derived(outcome === 'won' ? 0 : moment.misses);
</script>

<Sky />
<Land snowy={step < LOST_AT.winter} />
<g class="glide" style:transform="translate(328px, 66px) scale({0.72 + step * 0.045})">
  <Sun mood={outcome === 'lost' ? 'cheer' : 'happy'} shades={step >= LOST_AT.scarf} />
</g>
<g class="glide" style:transform="translate({step === 0 ? 0 : 24 + step * 14}px, {-step * 2}px)">
  <Cloud x={338} y={101} size={1.15} />
</g>
{#if step === 0}
  <g class="fall">
    {#each FLAKES as { x, y }, index (x)}<circle
        class="eye flat"
        cx={x}
        cy={y}
        r={2 + (index % 3) * 0.7}
      />{/each}
  </g>
{:else if step < LOST_AT.winter}
  {#each FLOWERS as [x, y] (x)}<ellipse
      class="grass distant"
      cx={x}
      cy={y}
      rx={6 + step * 5}
      ry={2 + step}
    />{/each}
{/if}
{#each FLOWERS.slice(0, Math.max(0, step - 4)) as [x, y], index (x)}<Flower
    {x}
    {y}
    paint={index % 2 ? 'white' : 'red'}
  />{/each}
<At x={184} y={264} size={1 + step * 0.014}>
  {#if step === 0}
    <ellipse class="shade" cx="6" rx="66" ry="9" />
  {:else}
    <path
      class="water"
      d="M{-52 - step * 5} 0c0-{8 + step * 2} {104 + step * 10}-{8 + step * 2} {104 +
        step * 10} 0c0 {8 + step * 2}-{104 + step * 10} {8 + step * 2}-{104 + step * 10} 0z"
    />
  {/if}
  {#if outcome === 'lost'}
    <g class="wobble"><Bather /></g>
  {:else if step >= LOST_AT.head}
    <At y={-2}><Actor {moment}>{#snippet pose(mood)}<Face {mood} jaw={-3} />{/snippet}</Actor></At>
  {:else}
    <Actor {moment}>{#snippet pose(mood)}<Snowbody {step} {mood} />{/snippet}</Actor>
  {/if}
</At>
{#if step >= LOST_AT.broom}<g class="fall">
    <At x={150} y={296} turn={-86} size={0.8}><Broom /></At>
  </g>{/if}
{#if step >= LOST_AT.hat}
  <g class="fall">
    <At x={62} y={256} turn={-6}>
      <TopHat />{#if step >= LOST_AT.nose}<At y={-36}><Chick /></At>{/if}
    </At>
  </g>
{/if}
{#if step >= LOST_AT.leftArm}<g class="fall">
    <At x={112} y={274} turn={-18} flip><Twig /></At>
  </g>{/if}
{#if step >= LOST_AT.rightArm}<g class="fall"><At x={250} y={280} turn={24}><Twig /></At></g>{/if}
{#if step >= LOST_AT.chest}
  <g class="fall">
    {#each [176, 196, 214] as cx, index (cx)}<circle
        class={brightPaint(index + 1)}
        {cx}
        cy={290 + (index % 2) * 3}
        r="5"
        stroke-width="2"
      />{/each}
  </g>
{/if}
<ellipse class="shade" cx="344" cy="281" rx="26" ry="4" />
<At x={342} y={278} size={0.7}>
  <Rabbit mood={step >= LOST_AT.nose || outcome === 'won' ? 'cheer' : 'happy'} />
  {#if step >= LOST_AT.scarf}<At y={-36}><g class="appear"><Scarf /></g></At>{/if}
  {#if step >= LOST_AT.nose}<At x={-42} y={-28} turn={-32} size={1.4}>
      <g class="appear"><Carrot /></g>
    </At>{/if}
</At>
{#if outcome === 'won'}
  <At x={-160} y={-26}><Bunting width={720} sag={32} /></At>
  <Sparkle x={62} y={96} size={1.4} /><Sparkle x={278} y={170} size={1.2} /><Sparkle
    x={64}
    y={190}
  />
{/if}
