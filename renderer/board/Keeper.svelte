<!-- @component The secret's tiles, and the character who keeps them and reacts to each guess. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import CardArt from '../art/CardArt.svelte';
  import Bagel from '../art/cards/Bagel.svelte';
  import Mouse from '../art/cast/Mouse.svelte';
  import Mascot from '../art/Mascot.svelte';
  import type { Mood } from '../art/mood';
  import At from '../art/parts/At.svelte';
  import Digits from './Digits.svelte';

  interface Props extends ComponentProps<typeof Digits> {
    keeper: 'mouse' | 'bagel';
    mood: Mood;
    beat: number;
  }

  let { keeper, mood, beat, ...tiles }: Props = $props();
</script>

<div class="keeper card" aria-hidden="true" style:--length={tiles.number.length}>
  <div class="rays"><CardArt /></div>
  <div class="character">
    <Mascot {mood} {beat}>
      {#if keeper === 'mouse'}
        <At x={62} y={113} size={1.2}><Mouse {mood} /></At>
      {:else}
        <At x={60} y={56} size={1.25}><Bagel paint="straw" {mood} /></At>
      {/if}
    </Mascot>
  </div>
  <Digits {...tiles} />
</div>

<style>
  .keeper {
    position: relative;
    container-type: size;
    display: flex;
    flex: 1 0 calc(3.6 * var(--unit));
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    max-height: calc(9 * var(--unit));
    overflow: hidden;
    background: var(--accent);
  }

  .keeper > :global(*) {
    --character: min(100cqh, 34cqw);
    --tile: min(3rem, 66cqh, (94cqw - var(--character)) / var(--length) / 1.1);
    position: relative;
  }

  .keeper > .rays {
    position: absolute;
    inset: 0;
  }

  .character {
    flex: none;
    width: var(--character);
    height: var(--character);
  }

  /* The news and the notes say what its tiles do, and the keys need the room. */
  @container style(--rems-across < 45) {
    .keeper {
      display: none;
    }
  }
</style>
