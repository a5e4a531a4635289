<!-- @component The word as a row of dashes, on which tiles land as its letters are found. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { directionOf } from '../../shared/base/text';
  import type { Tile as WordTile } from '../../shared/words/letters';
  import { spelledOut } from '../../shared/words/word-news';
  import { isShown, tilesIn, wordOutcome, type WordPlay } from '../../shared/words/word-play';
  import { useApp } from '../state/app.svelte';
  import Tile from '../widgets/Tile.svelte';

  interface Props {
    word: WordPlay;
    isLowerCase?: boolean;
    /** The largest that a tile may be. */
    largest?: string;
    /** What lies over it to take typed letters. */
    children?: Snippet;
  }

  let { word, isLowerCase = false, largest = 'min(3.6rem, 8.5vh)', children }: Props = $props();

  const { t } = useApp();

  /** Beyond this many tiles a phrase takes a second line instead of smaller tiles. */
  const LINE = 22;

  const outcome = $derived(wordOutcome(word));
  const { drawn } = $derived(word);
  const tiles = $derived(
    tilesIn(drawn).map((tile) =>
      isLowerCase ? { ...tile, text: tile.text.toLocaleLowerCase(drawn.alphabet.language) } : tile,
    ),
  );
  const words = $derived(
    tiles.reduce<WordTile[][]>(
      (words, tile) =>
        tile.text === ' ' ? [...words, []] : words.with(-1, [...(words.at(-1) ?? []), tile]),
      [[]],
    ),
  );
</script>

<div class="word" role="group" aria-label={t('word.title')}>
  <span class="unseen">{spelledOut(word).map(t.text).join(', ')}</span>
  <div
    class="tiles"
    aria-hidden="true"
    dir={directionOf(drawn.entry.word)}
    style:--largest={largest}
    style:--across={Math.min(tiles.length, Math.max(LINE, tiles.length / 2 + 1))}
  >
    {#each words as group, place (place)}
      <span class="unbroken">
        {#each group as tile, place (place)}
          {#if tile.key === null}
            <span class="slot sign">{tile.text}</span>
          {:else}
            <span class="slot dash">
              <span class="place">
                {#if isShown(tile, word)}
                  <Tile text={tile.text} fill={outcome === 'won' ? 'good' : 'accent'} turn={0} />
                {:else if outcome === 'lost'}
                  <Tile text={tile.text} turn={place} />
                {/if}
              </span>
            </span>
          {/if}
        {/each}
      </span>
    {/each}
  </div>
  {@render children?.()}
</div>

<style>
  .word {
    position: relative;
    justify-self: center;
    padding: var(--space-1) var(--space-3) var(--space-2);
  }

  .tiles {
    --tile: max(1.35rem, min(var(--largest), 80vw / var(--across)));
    gap: calc(var(--tile) * 0.15) calc(var(--tile) * 0.75);
  }

  .tiles,
  .unbroken {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  .unbroken {
    gap: calc(var(--tile) * 0.12);
  }

  .slot {
    position: relative;
    display: flex;
    height: calc(var(--tile) * 1.4);
  }

  .dash {
    width: var(--tile);
  }

  .place {
    position: absolute;
    inset: 0;
    display: flex;
  }

  .dash::after {
    content: '';
    position: absolute;
    inset: auto 4% 0;
    border-bottom: calc(var(--tile) * 0.1) solid var(--ink);
    border-radius: var(--radius-round);
  }

  .sign {
    font: 700 calc(var(--tile) * 0.72) / 1.6 var(--font-tile);
  }
</style>
