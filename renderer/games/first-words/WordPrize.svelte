<!-- @component What a finished word left: its sticker, or its picture with a sign that it will come back. -->
<script lang="ts">
  import Again from 'virtual:icon/rotate-ccw';
  import type { RoundWord } from '../../../shared/games/first-words/state';
  import Picture from '../../widgets/Picture.svelte';
  import Sticker from '../../widgets/Sticker.svelte';

  interface Props {
    word: RoundWord;
    lands?: boolean;
  }

  let { word, lands = false }: Props = $props();

  const picture = $derived(word.drawn.entry.picture ?? '');
</script>

{#if word.isFumbled}
  <span class="waits"><Picture emoji={picture} /><span class="again"><Again /></span></span>
{:else}
  <Sticker {picture} {lands} />
{/if}

<style>
  .waits {
    position: relative;
    display: flex;
    padding: 0.2em;
    border: var(--line-width) dashed var(--ink-soft);
    border-radius: min(var(--radius), 0.3em);
    background: var(--picture-ground);
  }

  .again {
    position: absolute;
    inset-block-end: -0.15em;
    inset-inline-end: -0.15em;
    display: flex;
    padding: 0.2em;
    border: var(--border);
    border-radius: var(--radius-round);
    background: var(--near);
    color: var(--on-fill);
    font-size: max(0.28em, 9px);
  }
</style>
