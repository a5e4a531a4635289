<!-- @component The letters of the word's alphabet. -->
<script lang="ts">
  import Check from 'virtual:icon/check';
  import X from 'virtual:icon/x';

  import type { WordPlay } from '../../shared/words/word-play';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import KeyGrid from './KeyGrid.svelte';

  interface Props {
    word: WordPlay;
    keys?: string[];
    onguess: (key: string) => void;
  }

  let { word, keys, onguess }: Props = $props();

  const { t } = useApp();
</script>

<KeyGrid keys={keys ?? word.drawn.alphabet.keys} isTall>
  {#snippet face(key)}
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
  {/snippet}
</KeyGrid>

<style>
  .sign {
    position: absolute;
    top: calc(-0.2 * var(--unit));
    inset-inline-end: calc(-0.2 * var(--unit));
    display: flex;
    padding: calc(0.1 * var(--unit));
    border-radius: var(--radius-round);
    color: var(--on-fill);
    font-size: calc(0.75 * var(--unit));
  }

  .missed {
    background: var(--bad);
  }

  .found {
    background: var(--good);
  }
</style>
