<!-- @component What all three word games show: the scene, the misses, the word and the keys. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { message, sentences, type Message } from '../../shared/base/message';
  import type { SceneName } from '../../shared/words/scenes';
  import { missesMessage, spelledMessage } from '../../shared/words/word-news';
  import {
    MISS_LIMIT,
    missCount,
    wordOutcome,
    type Move,
    type WordPlay,
  } from '../../shared/words/word-play';
  import Confetti from '../art/Confetti.svelte';
  import type { Reaction } from '../art/mood';
  import Scene from '../art/Scene.svelte';
  import { useApp } from '../state/app.svelte';
  import { readsChangedDescriptions } from '../widgets/description';
  import { arrowKeys } from '../widgets/menu';
  import News from '../widgets/News.svelte';
  import Keyboard from './Keyboard.svelte';
  import LetterInput from './LetterInput.svelte';
  import Misses from './Misses.svelte';
  import NewSticker from './NewSticker.svelte';
  import Word from './Word.svelte';

  interface Props {
    scene: SceneName;
    word: WordPlay;
    lastMove: Move | undefined;
    status: Message;
    /** What the Heckler says to the last move. A screen reader has it after the result. */
    remark?: string;
    /** Every word of the list has now been played. */
    isListDone?: boolean;
    /** Fewer than the whole alphabet, for an early reader. */
    keys?: string[];
    /** A new sticker lands on the scene when the word is solved. */
    showsSticker?: boolean;
    /** No word follows this one. */
    isLast?: boolean;
    onguess: (key: string) => void;
    /** What stands beside the scene. */
    children: Snippet;
    /** What takes the keyboard's place when the word is over. */
    after: Snippet;
  }

  let {
    scene,
    word,
    lastMove,
    status,
    remark,
    isListDone = false,
    keys,
    showsSticker = false,
    isLast = false,
    onguess,
    children,
    after,
  }: Props = $props();

  const { t, platform } = useApp();

  let input = $state<LetterInput>();

  /** Shown in place of the status until the word changes. */
  let stray = $state.raw<{ letter: string; word: WordPlay }>();
  const news = $derived(
    stray?.word === word ? message('word.strayLetter', { letter: stray.letter }) : status,
  );

  const outcome = $derived(wordOutcome(word));
  const misses = $derived(missCount(word));
  const reaction = $derived<Reaction | undefined>(
    lastMove && (lastMove.result === 'hit' ? 'hit' : 'miss'),
  );
  const isNewHit = $derived(lastMove?.result === 'hit' && outcome === 'playing');
  // The word so far is the description of what has the focus, which most readers say as it changes.
  const soFar = $derived(
    isNewHit && !readsChangedDescriptions(platform) ? spelledMessage(word) : undefined,
  );
  // On a busy machine Orca may not announce the button that the focus moves to as the word ends.
  const wayOn = $derived(outcome === 'playing' || isLast ? undefined : t('word.wayOn'));
  const afterNews = $derived([t.text(soFar), remark, wayOn].filter(Boolean).join(' '));
  const recap = $derived(sentences(spelledMessage(word), missesMessage(word), lastMove && status));
</script>

<div class="top">
  <div class="scene card" role="img" aria-label={t('scene.state', { misses, limit: MISS_LIMIT })}>
    <Scene {scene} {misses} {outcome} {reaction} beat={misses + word.found.length} />
    {#if outcome === 'won'}<Confetti />{/if}
    {#if showsSticker}{#key word.drawn}<NewSticker
          picture={word.drawn.entry.picture}
          isWon={outcome === 'won'}
        />{/key}{/if}
  </div>
  <!-- After Clue or Show a letter, the next thing typed is a guess. -->
  <div class="beside" role="presentation" onclickcapture={() => input?.focus()}>
    {@render children()}
  </div>
  <Misses {word} />
</div>
<div class="bottom">
  <div class="news">
    <News
      message={news}
      footnote={isListDone && outcome !== 'playing' ? t('word.listDone') : undefined}
      spoken={news === status ? afterNews : undefined}
    />
  </div>
  <Word {word}>
    {#if outcome === 'playing'}<LetterInput
        {word}
        {recap}
        {onguess}
        onstray={(letter) => (stray = { letter, word })}
        bind:this={input}
      />{/if}
  </Word>
  <div class="keys">
    {#if outcome === 'playing'}<Keyboard {word} {keys} {onguess} />{:else}<div
        class="row after"
        role="menu"
        aria-label={t('word.whatNext')}
        {@attach arrowKeys}
      >
        {@render after()}
      </div>{/if}
  </div>
</div>

<style>
  .top {
    --misses: max(5.5 * var(--unit), 3.75rem);
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: 1fr minmax(max(26 * var(--unit), 17rem), 0.9fr) var(--misses);
    gap: var(--space-4);
  }

  .scene {
    position: relative;
    contain: size;
    min-height: calc(5 * var(--unit));
    overflow: hidden;
  }

  .beside {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: var(--space-2);
  }

  .bottom {
    display: grid;
    gap: var(--space-1);
  }

  .news {
    text-align: center;
  }

  .keys {
    display: grid;
    min-height: calc(2 * max(var(--target), min(3.4rem, 7vh)) + 0.75rem);
    padding-top: var(--space-1);
  }

  .after {
    --target: calc(3.75 * var(--unit));
    --button-padding: var(--space-5);
    justify-content: center;
    gap: var(--space-3);
    font-size: var(--text-large);
  }

  /* Leaves room for a third row of keys. */
  @media (height < 700px) {
    .top {
      --character: calc(4 * var(--unit));
    }
  }

  /* With large text the top gives way and scrolls, so that the word and the keys stay in view. */
  @container style(--rems-across < 52) {
    .top {
      contain: size;
      flex-basis: calc(4 * var(--unit));
      grid-template: 100% / 1fr 2.4fr var(--misses);
      gap: var(--space-2);
    }

    .scene {
      min-height: 0;
    }

    .beside {
      position: relative;
      overflow-y: auto;
      padding: var(--space-1);
    }

    /* The remark comes after the clue and the buttons. */
    .beside > :global(:first-child) {
      order: 1;
    }
  }

  @container style(--rems-across < 45) {
    .beside,
    .after {
      font-size: min(var(--text-body), var(--text-tight));
    }

    .news {
      position: relative;
      max-height: 2.7em;
      overflow-y: auto;
    }
  }
</style>
