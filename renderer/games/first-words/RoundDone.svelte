<!-- @component The stickers of a finished round, the words that will come back, and the two ways on. -->
<script lang="ts">
  import BookHeart from 'virtual:icon/book-heart';
  import Play from 'virtual:icon/play';
  import { onMount } from 'svelte';
  import type { Round, RoundWord } from '../../../shared/games/first-words/state';
  import { writtenOf } from '../../../shared/words/types';
  import Confetti from '../../art/Confetti.svelte';
  import Heckler from '../../art/Heckler.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { takeFocus } from '../../widgets/focus';
  import { Pause } from '../../widgets/pause.svelte';
  import WordPrize from './WordPrize.svelte';

  interface Props {
    round: Round;
    onagain: () => void;
    onalbum: () => void;
  }

  let { round, onagain, onalbum }: Props = $props();

  const { t, sound } = useApp();
  const pause = new Pause();
  pause.start();

  const won = $derived(round.words.filter(({ isFumbled }) => !isFumbled));
  const fumbled = $derived(round.words.filter(({ isFumbled }) => isFumbled));
  const reaction = $derived(won.length > 0 ? 'won' : 'hit');

  onMount(() => sound.play(reaction));
</script>

{#snippet list(label: string, words: RoundWord[])}
  {#if words.length > 0}
    <ul aria-label={label}>
      {#each words as word, place (word.drawn.entry.word)}
        <li style:--place={place}>
          <span class="picture"><WordPrize {word} lands /></span>
          <span class="anywhere">{writtenOf(word.drawn.entry)}</span>
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<div class="card done">
  <div class="owl"><Heckler edition="children" mood={reaction} /></div>
  <div class="words">
    {@render list(t('album.won'), won)}
    {@render list(t('firstWords.words.learning'), fumbled)}
  </div>
  {#if won.length > 0}<Confetti />{/if}
</div>
<div class="row">
  <Button
    icon={BookHeart}
    aria-label={t('album.title')}
    unavailable={pause.isOn}
    onclick={onalbum}
  />
  <Button
    primary
    icon={Play}
    aria-label={t('word.playAgain')}
    unavailable={pause.isOn}
    onclick={onagain}
    {@attach takeFocus}
  />
</div>

<style>
  .done {
    position: relative;
    display: grid;
    flex: 1 0 auto;
    align-content: space-evenly;
    overflow: hidden;
    padding: var(--space-3);
    background: var(--accent-soft);
  }

  .owl {
    justify-self: center;
    width: 26vh;
    aspect-ratio: 1;
  }

  .words,
  ul {
    display: flex;
    justify-content: center;
    gap: var(--space-2);
  }

  li {
    display: grid;
    width: min(11.5 * var(--unit), 17vw);
    align-content: start;
    justify-items: center;
    gap: var(--space-2);
    font: 700 calc(1.6 * var(--unit)) / 1.1 var(--font-tile);
    text-align: center;
  }

  .picture {
    display: flex;
    font-size: calc(5.4 * var(--unit));
  }

  .picture > :global(*) {
    animation-delay: calc(var(--place) * 160ms);
  }

  .row {
    justify-content: center;
    gap: var(--space-4);
    font-size: calc(3 * var(--unit));
  }

  .row > :global(button) {
    width: calc(11 * var(--unit));
    height: calc(5.5 * var(--unit));
  }
</style>
