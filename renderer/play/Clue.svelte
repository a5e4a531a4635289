<!-- @component A word's picture and clue. -->
<script lang="ts">
  import type { Entry } from '../../shared/words/types';
  import { useApp } from '../state/app.svelte';
  import Picture from '../widgets/Picture.svelte';

  interface Props {
    entry: Entry;
    showsPicture: boolean;
    showsText: boolean;
    /** False once the word is over, when reading it out would get in the way of the result. */
    isAskedFor: boolean;
  }

  let { entry, showsPicture, showsText, isAskedFor }: Props = $props();

  const { t } = useApp();

  const picture = $derived(showsPicture && entry.picture);
  const text = $derived(showsText && (entry.clue ?? entry.category));
</script>

<div
  class={['clue', { well: picture || text }]}
  role="note"
  aria-label={t('word.clue')}
  aria-live={isAskedFor ? 'polite' : 'off'}
>
  {#if picture}<span class="picture">
      <Picture emoji={picture} label={t('word.picture')} />
    </span>{/if}
  {#if text}
    <p class="anywhere" dir="auto">
      {#if entry.clue && entry.category}<span class="note">{entry.category}</span>{/if}
      {text}
    </p>
  {/if}
</div>

<style>
  .clue {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    font-weight: 800;
  }

  .well {
    flex: 1;
    padding-block: var(--space-1);
  }

  .picture {
    display: flex;
    flex: none;
    padding: 0.08em;
    border-radius: var(--radius);
    background: var(--picture-ground);
    font-size: clamp(3rem, 10vh, 6rem);
  }

  .picture:only-child {
    font-size: clamp(3rem, 22vh - 5rem, 8rem);
  }

  p:only-child {
    font-size: max(1em, 8vh - 2.4rem);
  }

  .note {
    display: block;
  }
</style>
