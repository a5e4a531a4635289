<!-- @component The word as a row of dashes, on which tiles land as its letters are found. -->
<script lang="ts">
  import { isShown, roundOutcome, spelledOut, tilesIn } from '../../shared/hangman/round';
  import type { Round } from '../../shared/hangman/state';
  import type { Tile as WordTile } from '../../shared/words/letters';
  import { takeFocus } from '../widgets/focus';
  import Tile from '../widgets/Tile.svelte';

  interface Props {
    round: Round;
    /** Whether a solved word has turned green yet, or a lost one been filled in. */
    showsEnding: boolean;
  }

  let { round, showsEnding }: Props = $props();

  /** Beyond this many tiles a phrase takes a second line instead of smaller tiles. */
  const LINE = 22;

  const outcome = $derived(showsEnding ? roundOutcome(round) : 'playing');
  // Apart from the round, so that the tiles are worked out once a word and not at every move.
  const { drawn } = $derived(round);
  const tiles = $derived(tilesIn(drawn));
  const isRightToLeft = $derived(/[\p{Script=Hebrew}\p{Script=Arabic}]/u.test(drawn.entry.word));
  const words = $derived(
    tiles.reduce<WordTile[][]>(
      (words, tile) =>
        tile.text === ' ' ? [...words, []] : words.with(-1, [...(words.at(-1) ?? []), tile]),
      [[]],
    ),
  );
</script>

<div
  class="word moves"
  role="group"
  aria-label="Word"
  tabindex="-1"
  {@attach outcome === 'playing' && takeFocus}
>
  <span class="unseen">{spelledOut(round)}</span>
  <div
    class="tiles"
    aria-hidden="true"
    dir={isRightToLeft ? 'rtl' : 'ltr'}
    style:--across={Math.min(tiles.length, Math.max(LINE, tiles.length / 2 + 1))}
  >
    {#each words as word, place (place)}
      <span class="unbroken">
        {#each word as tile, place (place)}
          {#if tile.key === null}
            <span class="slot sign">{tile.text}</span>
          {:else}
            <span class="slot dash">
              <span class="place">
                {#if isShown(tile, round)}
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
</div>

<style>
  .word {
    justify-self: center;
    padding: var(--space-1) var(--space-3) var(--space-2);
    border-radius: var(--radius-small);
    outline-width: 2px;
    outline-offset: -2px;
  }

  .tiles {
    --tile: max(1.35rem, min(3.6rem, 8.5vh, 80vw / var(--across)));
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

  /* Contained, so that a tile lands without the panel being laid out again. */
  .place {
    contain: size layout;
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
