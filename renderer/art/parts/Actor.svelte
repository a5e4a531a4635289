<!-- @component Draws a character at rest, and swaps in a cheer or a wince for a second after each move. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { restingMood, type Moment, type Mood } from '../mood';
  import { replayAt } from './replay';

  interface Props {
    moment: Moment;
    pose: Snippet<[Mood]>;
  }

  let { moment, pose }: Props = $props();

  const reaction = $derived(moment.outcome === 'playing' ? moment.reaction : null);
</script>

<g class={{ resting: reaction, dance: moment.outcome === 'won' }} {@attach replayAt(moment.beat)}>
  {@render pose(restingMood(moment))}
</g>
{#if reaction}
  <g class="reacting" {@attach replayAt(moment.beat)}>
    <g class={reaction === 'hit' ? 'hop' : 'shudder'} {@attach replayAt(moment.beat)}>
      {@render pose(reaction === 'hit' ? 'cheer' : 'wince')}
    </g>
  </g>
{/if}

<style>
  .resting {
    animation: step-aside 1s;
  }
  .reacting {
    opacity: 0;
    animation: step-in 1s;
  }
  @keyframes step-aside {
    from,
    to {
      opacity: 0;
    }
  }
  @keyframes step-in {
    from,
    to {
      opacity: 1;
    }
  }
</style>
