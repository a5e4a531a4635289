<!-- @component The letters of the word's alphabet. -->
<script lang="ts">
  import Check from 'virtual:icon/check';
  import X from 'virtual:icon/x';
  import { RIGHT_TO_LEFT } from '../../shared/text';
  import type { WordPlay } from '../../shared/words/word-play';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import { keepFocus } from '../widgets/focus';
  import { keyRows } from '../widgets/key-rows';

  interface Props {
    word: WordPlay;
    keys?: string[];
    onguess: (key: string) => void;
  }

  let { word, keys, onguess }: Props = $props();

  const { t, settings } = useApp();

  const { alphabet } = $derived(word.drawn);
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div
  onmousedown={keepFocus}
  class="keyboard"
  dir={RIGHT_TO_LEFT.test(alphabet.keys[0] ?? '') ? 'rtl' : 'ltr'}
  role="group"
  aria-label={t('keys.keyboard')}
>
  {#each keyRows(keys ?? alphabet.keys, settings.stored.keyboard, t.language) as row, place (place)}
    <div class="row">
      {#each row as key (key)}
        {const isFound = $derived(word.found.includes(key))}
        {const isSpent = $derived(isFound || word.missed.includes(key))}
        {const Sign = $derived(isFound ? Check : X)}
        <Button
          unavailable={isSpent}
          aria-label={isSpent ? t(isFound ? 'keys.found' : 'keys.missed', { key }) : undefined}
          onclick={() => onguess(key)}
        >
          {key}
          {#if isSpent}<span class={['sign', isFound ? 'found' : 'missed']}><Sign /></span>{/if}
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

  .sign {
    position: absolute;
    top: -0.2rem;
    inset-inline-end: -0.2rem;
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
