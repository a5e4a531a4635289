<!-- @component A word of a script whose letters join, as one run of writing on one long tile. -->
<script lang="ts">
  import { isShown, tilesIn, wordOutcome, type WordPlay } from '../../shared/words/word-play';

  interface Props {
    word: WordPlay;
    /** The letters that were not found are written too. */
    showsAll: boolean;
  }

  let { word, showsAll }: Props = $props();

  const isWon = $derived(wordOutcome(word) === 'won');
</script>

<!-- An unfound letter keeps its place, since its neighbours take their shapes from it. -->
<p class={{ isWon, showsAll }} dir="rtl" lang={word.drawn.alphabet.language} aria-hidden="true">
  {#each tilesIn(word.drawn) as tile, place (place)}
    <span class={{ unfound: !isShown(tile, word) }}><span>{tile.text}</span></span>
  {/each}
</p>

<style>
  p {
    width: fit-content;
    margin-inline: auto;
    padding-inline: 0.5em;
    border: var(--border);
    border-radius: var(--radius-small);
    background: var(--surface);
    box-shadow: 0 calc(var(--size) * 0.07) 0 var(--shadow);
    font: 700 calc(var(--size) * 0.9) / 1.6 var(--font-tile);
    text-align: center;
  }

  .isWon {
    background: var(--good);
    color: var(--on-fill);
  }

  /* A dash under it. A border or a margin would break the join. */
  .unfound {
    background: linear-gradient(var(--ink-soft) 0 0) 50% 96% / 80% 0.06em no-repeat;
    color: var(--ink-soft);
  }

  p:not(.showsAll) .unfound > span {
    visibility: hidden;
  }
</style>
