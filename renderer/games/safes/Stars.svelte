<script lang="ts">
  import { MOST_STARS } from '../../../shared/games/safes/ladder';
  import Peg from '../../board/Peg.svelte';

  interface Props {
    stars: number;
  }

  let { stars }: Props = $props();
</script>

<p aria-hidden="true">
  {#each { length: MOST_STARS }, place}
    <span class={{ unearned: place >= stars }} style:--place={place}><Peg kind="in-place" /></span>
  {/each}
</p>

<style>
  p {
    --good: var(--home);
    display: flex;
    justify-content: center;
    font-size: min(var(--text-huge), 6vh);
  }

  span {
    display: flex;
    animation: land var(--gentle) calc(var(--place) * 120ms) ease-out backwards;
  }

  .unearned {
    --good: transparent;
    --on-fill: var(--ink-soft);
  }

  @keyframes land {
    from {
      transform: scale(0.4);
    }
  }
</style>
