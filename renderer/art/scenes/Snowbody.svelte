<!-- @component What is left of the snowman at a step of the thaw. The origin is the ground under him. -->
<script lang="ts">
  import Broom from '../cast/Broom.svelte';
  import Carrot from '../cast/Carrot.svelte';
  import Scarf from '../cast/Scarf.svelte';
  import TopHat from '../cast/TopHat.svelte';
  import Twig from '../cast/Twig.svelte';
  import type { Mood } from '../mood';
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import Face from '../parts/Face.svelte';
  import { brightPaint } from '../parts/paint';
  import Tube from '../parts/Tube.svelte';
  import { LOST_AT, snowballs } from './thaw';

  interface Props {
    step: number;
    mood: Mood;
  }

  let { step, mood }: Props = $props();

  const { base, chest, head } = $derived(snowballs(step));
  const armTurn = $derived(mood === 'cheer' ? -32 : step * 7);
</script>

{#if base.ry > 0}<Ball {...base} paint="white" />{/if}
{#if step < LOST_AT.broom}<At x={-80} y={-2} turn={-3}><Broom /></At>{/if}
{#each [LOST_AT.leftArm, LOST_AT.rightArm] as lostAt, side (lostAt)}
  {#if step < lostAt}
    <At flip={side === 0}><At x={chest.rx - 6} y={chest.y - 4} turn={armTurn}><Twig /></At></At>
  {/if}
{/each}
{#if chest.ry > 0}<Ball {...chest} paint="white" />{/if}
{#if step < LOST_AT.chest}
  {#each [chest.y + 2, chest.y + 18, base.y + 6] as cy, index (index)}
    <circle class={brightPaint(index + 1)} cx="-3" {cy} r="5" stroke-width="2" />
  {/each}
{/if}
<At x={head.x} y={head.y} turn={head.turn}>
  <Ball rx={head.rx} ry={head.ry} paint="white" />
  {#if step < LOST_AT.scarf}<At y={31}><Scarf /></At>{/if}
  <Face {mood} jaw={3} />
  {#if step < LOST_AT.nose}<At y={3} turn={step * 4}><Carrot /></At>{/if}
  {#if step >= LOST_AT.base}
    <!-- Ready for the deep end. -->
    <Tube d="M8 17q33 8 33-16v-40" width={5} paint="yellow" />
    <path class="blue" d="M-29-27q29-12 58 0l3 7q-32-11-64 0z" />
    {#each [-11, 11] as cx (cx)}<ellipse class="water" {cx} cy="-31" rx="11" ry="8" />{/each}
  {/if}
  {#if step < LOST_AT.hat}
    <At x={-step * 4} y={-26 + step} turn={-6 - step * 8}><TopHat /></At>
  {/if}
</At>
{#if step > 0 && base.ry > 0}
  {#each [-1, 1] as side (side)}
    <At x={side * (base.rx + 5)} y={base.y - base.ry + side * 8}>
      <path class="water fine fall" d="M0-8c-9 11-4 15 0 15s9-4 0-15z" />
    </At>
  {/each}
{/if}
