<!-- @component The letters of the word's alphabet. It takes real key presses too. -->
<script lang="ts">
  import Check from 'virtual:icon/check';
  import X from 'virtual:icon/x';
  import { roundOutcome } from '../../shared/hangman/round';
  import type { Round } from '../../shared/hangman/state';
  import { keyForTyped } from '../../shared/words/letters';
  import { isForPanel } from '../app/keyboard';
  import { settings } from '../settings/settings.svelte';
  import Button from '../widgets/Button.svelte';
  import { keyRows } from '../widgets/key-rows';

  interface Props {
    round: Round;
    onguess: (key: string) => void;
  }

  let { round, onguess }: Props = $props();

  const { alphabet } = $derived(round.drawn);

  function onKey(event: KeyboardEvent): void {
    const key = keyForTyped(event.key, alphabet);
    if (!key || roundOutcome(round) !== 'playing' || !isForPanel(event)) return;
    event.preventDefault();
    onguess(key);
  }
</script>

<svelte:window onkeydown={onKey} />

<div class="keyboard" role="group" aria-label="Keyboard">
  {#each keyRows(alphabet.keys, settings.stored.keyboard) as row, place (place)}
    <div class="row">
      {#each row as key (key)}
        {const isFound = $derived(round.found.includes(key))}
        {const isSpent = $derived(isFound || round.missed.includes(key))}
        {const Sign = $derived(isFound ? Check : X)}
        <Button
          unavailable={isSpent}
          title={isSpent ? (isFound ? 'Found' : 'Missed') : undefined}
          onclick={() => onguess(key)}
        >
          {key}
          <span class={['sign', { found: isFound, missed: isSpent && !isFound }]}>
            {#if isSpent}<Sign />{/if}
          </span>
        </Button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .keyboard {
    --button-padding: 0;
    display: grid;
    gap: var(--space-2);
    font: 700 min(var(--text-title), 4.6vw) var(--font-tile);
  }

  .row {
    justify-content: center;
    gap: var(--space-2) calc(var(--space-1) * 1.4);
  }

  .row > :global(button) {
    flex: 0 0 max(var(--target), min(3.6rem, 100vw / 17));
    height: max(var(--target), min(3.4rem, 7vh));
    padding: 0;
    font-weight: 700;
  }

  /* Always there and contained, so that marking a key lays out nothing else. */
  .sign {
    contain: strict;
    box-sizing: content-box;
    width: 1.2em;
    height: 1.2em;
    position: absolute;
    top: -0.2rem;
    right: -0.2rem;
    display: flex;
    padding: 0.1rem;
    border-radius: var(--radius-round);
    color: var(--on-fill);
    font-size: 0.43em;
  }

  .missed {
    background: var(--bad);
  }

  .found {
    background: var(--good);
  }
</style>
