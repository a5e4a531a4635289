<!-- @component The secret's tiles, and the character who keeps them and reacts to each guess. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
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

<div class="keeper" aria-hidden="true" style:--length={tiles.number.length}>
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
    --character: min(5.5rem, 9vh, var(--controls-width) * 0.27);
    --tile: min(
      3rem,
      (var(--controls-width) - var(--character) - var(--space-1)) / var(--length) / 1.1
    );
    display: flex;
    align-items: flex-end;
    justify-content: center;
    gap: var(--space-1);
  }

  .character {
    flex: none;
    width: var(--character);
    height: var(--character);
  }
</style>
