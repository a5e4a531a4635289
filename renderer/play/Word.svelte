<!-- @component The word as a row of dashes, on which tiles land as its letters are found. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { directionOf } from '../../shared/base/text';
  import { isJoinedUp, tilesAsWritten } from '../../shared/words/as-written';
  import type { Tile as WordTile } from '../../shared/words/letters';
  import { spelledOut } from '../../shared/words/word-news';
  import { isShown, tilesIn, wordOutcome, type WordPlay } from '../../shared/words/word-play';
  import { useApp } from '../state/app.svelte';
  import Tile from '../widgets/Tile.svelte';
  import JoinedWord from './JoinedWord.svelte';

  interface Props {
    word: WordPlay;
    /** As a book has it, for a child who is learning to read: small letters, joined where they join. */
    isAsWritten?: boolean;
    /** What stands for a letter that is still to be found. */
    unfound?: 'blank' | 'covered' | 'shown';
    /** The largest that a tile may be. */
    largest?: string;
    /** What lies over it to take typed letters. */
    children?: Snippet;
  }

  let {
    word,
    isAsWritten = false,
    unfound = 'blank',
    largest = 'min(3.6rem, 8.5vh)',
    children,
  }: Props = $props();

  const { t } = useApp();

  /** Beyond this many tiles a phrase takes a second line instead of smaller tiles. */
  const LINE = 22;

  const outcome = $derived(wordOutcome(word));
  const { drawn } = $derived(word);
  const tiles = $derived(isAsWritten ? tilesAsWritten(drawn) : tilesIn(drawn));
  const isJoined = $derived(isJoinedUp(drawn) && (isAsWritten || outcome !== 'playing'));
  const words = $derived(
    tiles.reduce<WordTile[][]>(
      (words, tile) =>
        tile.text === ' ' ? [...words, []] : words.with(-1, [...(words.at(-1) ?? []), tile]),
      [[]],
    ),
  );
</script>

<div
  class={['word', { isJoined }]}
  role="group"
  aria-label={t('word.title')}
  style:--largest={largest}
  style:--across={Math.min(tiles.length, Math.max(LINE, tiles.length / 2 + 1))}
>
  <span class="unseen">{spelledOut(word).map(t.text).join(', ')}</span>
  {#if isJoined}<JoinedWord {word} showsAll={unfound === 'shown' || outcome === 'lost'} />{/if}
  <!-- Under a joined word a learner still has its letters apart, as the keys have them. -->
  {#if !isJoined || isAsWritten}
    <div class="tiles" aria-hidden="true" dir={directionOf(drawn.entry.word)}>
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
                  {:else if unfound !== 'blank'}
                    <span class={['unfound', unfound]}>{unfound === 'shown' ? tile.text : ''}</span>
                  {/if}
                </span>
              </span>
            {/if}
          {/each}
        </span>
      {/each}
    </div>
  {/if}
  {@render children?.()}
</div>

<style>
  .word {
    --size: max(min(1.35rem, 3.4vw), min(var(--largest), var(--widest, 80vw) / var(--across)));
    position: relative;
    justify-self: center;
    padding: var(--space-1) var(--space-3) var(--space-2);
  }

  .tiles {
    --tile: var(--size);
    gap: calc(var(--tile) * 0.15) calc(var(--tile) * 0.75);
  }

  .isJoined .tiles {
    --tile: calc(var(--size) * 0.45);
    margin-top: var(--space-2);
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

  /* The shape of the tile that will land on it. */
  .unfound {
    display: grid;
    place-content: center;
    width: var(--tile);
    height: calc(var(--tile) * 1.14);
    border: var(--line-width) dashed var(--ink-soft);
    border-radius: min(var(--radius-small), var(--tile) * 0.22);
    font: 700 calc(var(--tile) * 0.72) / 1 var(--font-tile);
  }

  .covered {
    border: var(--border);
    background: repeating-linear-gradient(
      45deg,
      var(--near) 0 0.18em,
      var(--surface) 0.18em 0.36em
    );
    transform-origin: top;
    animation: cover var(--gentle) ease-out;
  }

  @keyframes cover {
    from {
      transform: scaleY(0.2);
    }
  }

  .sign {
    font: 700 calc(var(--tile) * 0.72) / 1.6 var(--font-tile);
  }
</style>
