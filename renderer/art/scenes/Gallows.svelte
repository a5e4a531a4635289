<!-- @component A frame goes up on the sheep's farm, and a scarecrow is hung on it by his hat. -->
<script lang="ts">
  import Chick from '../cast/Chick.svelte';
  import PumpkinHead from '../cast/PumpkinHead.svelte';
  import Scarecrow from '../cast/Scarecrow.svelte';
  import Sheep from '../cast/Sheep.svelte';
  import type { Moment } from '../mood';
  import Actor from '../parts/Actor.svelte';
  import At from '../parts/At.svelte';
  import Bunting from '../parts/Bunting.svelte';
  import Cloud from '../parts/Cloud.svelte';
  import Flower from '../parts/Flower.svelte';
  import Land from '../parts/Land.svelte';
  import Sky from '../parts/Sky.svelte';
  import Sparkle from '../parts/Sparkle.svelte';
  import Sun from '../parts/Sun.svelte';
  import Barn from './Barn.svelte';
  import Frame from './Frame.svelte';

  interface Props {
    moment: Moment;
  }

  let { moment }: Props = $props();

  const FRAME_PIECES = 5;
  const SCARECROW_PIECES = 6;
  const { misses, outcome } = $derived(moment);
</script>

<Sky />
<At x={56} y={66} size={0.78}><Sun mood={outcome === 'playing' ? 'happy' : 'cheer'} /></At>
<Cloud x={98} y={96} size={0.6} /><Cloud x={372} y={96} size={0.55} />
<Land><At x={212} y={230} size={0.62}><Barn /></At></Land>
<Flower x={16} y={292} /><Flower x={384} y={290} paint="red" /><Flower
  x={-62}
  y={278}
  paint="red"
/><Flower x={468} y={280} />
{#if outcome !== 'won'}
  <!-- The pieces wait on the grass until they are used. -->
  {#each { length: Math.max(0, 4 - misses) }, plank}
    <rect
      class="wood"
      x={246 + (plank % 2) * 8}
      y={254 - plank * 11}
      width="84"
      height="11"
      rx="3"
    />
  {/each}
  {#if misses <= FRAME_PIECES}
    <ellipse class="shade" cx="342" cy="281" rx="30" ry="5" />
    <At x={340} y={259} size={0.85} turn={8}><PumpkinHead mood="happy" /></At>
  {/if}
{/if}
<!-- A win takes the hook down, so that the dancer is plainly free of it. -->
<Frame pieces={outcome === 'won' ? Math.min(misses, FRAME_PIECES - 1) : misses} />
{#if outcome === 'won'}
  <ellipse class="shade" cx="296" cy="280" rx="42" ry="6" />
  <At x={296} y={100}><g class="dance"><Scarecrow pieces={SCARECROW_PIECES} mood="cheer" /></g></At>
  <At x={-160} y={-26}><Bunting width={720} sag={30} /></At>
  <Sparkle x={138} y={126} size={1.3} /><Sparkle x={222} y={140} /><Sparkle
    x={368}
    y={128}
    size={1.2}
  />
{:else if misses > FRAME_PIECES}
  <ellipse class="shade" cx="298" cy="280" rx="36" ry="5" />
  <At x={298} y={84}>
    <g class="swing">
      <Scarecrow
        pieces={misses - FRAME_PIECES}
        mood={outcome === 'lost' ? 'giggle' : 'happy'}
        trousersDown={outcome === 'lost'}
      />
      {#if outcome === 'lost'}
        <At x={-52} y={80}><g class="fall"><Chick /></g></At>
        <At x={52} y={80} flip><g class="fall"><Chick paint="teal" /></g></At>
      {/if}
    </g>
  </At>
{/if}
<ellipse class="shade" cx="72" cy="281" rx="42" ry="6" />
<At x={70} y={280} size={1.14}>
  <Actor {moment}>{#snippet pose(mood)}<Sheep {mood} />{/snippet}</Actor>
</At>
{#if outcome !== 'lost'}<At x={206} y={296} flip><Chick /></At>{/if}
