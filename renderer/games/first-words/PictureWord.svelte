<!-- @component One word of First Words: a picture, the word under it and a few keys. -->
<script lang="ts">
  import ArrowRight from 'virtual:icon/arrow-right';
  import EyeOff from 'virtual:icon/eye-off';
  import Volume from 'virtual:icon/volume-2';
  import { onDestroy, untrack } from 'svelte';
  import type { FirstWordsNews } from '../../../shared/games/first-words/apply';
  import {
    asWordPlay,
    hiddenKeys,
    isLooking,
    unfoundLook,
  } from '../../../shared/games/first-words/round';
  import type { Round, RoundWord } from '../../../shared/games/first-words/state';
  import Backdrop from '../../art/Backdrop.svelte';
  import Confetti from '../../art/Confetti.svelte';
  import Heckler from '../../art/Heckler.svelte';
  import LetterInput from '../../play/LetterInput.svelte';
  import Word from '../../play/Word.svelte';
  import { useApp } from '../../state/app.svelte';
  import { spokenOf } from '../../state/speech.svelte';
  import Button from '../../widgets/Button.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import { keepFocus, takeFocus } from '../../widgets/focus';
  import News from '../../widgets/News.svelte';
  import { Pause } from '../../widgets/pause.svelte';
  import Picture from '../../widgets/Picture.svelte';
  import { newsOf, recapOf, type LastKey } from './news';
  import PictureKeys from './PictureKeys.svelte';
  import WordPrize from './WordPrize.svelte';

  interface Props {
    round: Round;
    word: RoundWord;
  }

  let { round, word }: Props = $props();

  const { t, household, sound, speech } = useApp();
  const pause = new Pause();

  let last = $state.raw<LastKey>();
  let isOpen = true;

  const { drawn } = $derived(word);
  const play = $derived(asWordPlay(drawn, round));
  const isOver = $derived(hiddenKeys(round).length === 0);
  const isWon = $derived(isOver && !word.isFumbled);
  /** With sound on the voices are already being asked for, so the button can wait for them. */
  const hasVoice = $derived(
    (speech.voices.areKnown || !sound.isOn) && speech.mayHaveVoiceFor(spokenOf(drawn)),
  );
  const isRecorded = new Fetched(() => speech.isRecorded(spokenOf(drawn)));
  const offersSpeech = $derived(!speech.isMuted && (hasVoice || isRecorded.value));

  /** The end of a fumbled word is greeted like any other right key. */
  const reactionTo = (news: FirstWordsNews): 'hit' | 'miss' | 'won' =>
    news === 'finished' ? 'hit' : news;

  async function say(): Promise<void> {
    const speak = await speech.prepare(spokenOf(drawn));
    if (speak.ok && isOpen) void speak.value();
  }

  function guess(key: string): void {
    const { news } = household.play('first-words', { type: 'guess', key });
    if (!news) return;
    last = { key, news };
    sound.play(reactionTo(news));
    if (!isOver) return;
    pause.start();
    if (sound.isOn) void say();
  }

  $effect(() => void (sound.isOn && untrack(say)));
  onDestroy(() => {
    isOpen = false;
    speech.stop();
  });
</script>

{#snippet next()}
  <Button
    primary
    icon={ArrowRight}
    aria-label={t('word.next')}
    unavailable={pause.isOn}
    onclick={() => household.play('first-words', { type: 'next' })}
    {@attach takeFocus}
  />
{/snippet}

{#snippet cover()}
  <Button
    primary
    icon={EyeOff}
    aria-label={t('firstWords.cover')}
    title={t('firstWords.cover')}
    onclick={() => household.play('first-words', { type: 'cover' })}
    {@attach takeFocus}
  />
{/snippet}

<div class="card scene">
  <div class="backdrop"><Backdrop scene="farm" /></div>
  <div class="owl">
    <Heckler
      edition="children"
      mood={isWon ? 'won' : last ? reactionTo(last.news) : 'idle'}
      beat={round.found.length + round.gone.length}
    />
  </div>
  <div class="frame" role="img" aria-label={drawn.entry.clue ?? t('word.picture')}>
    {#if isOver}
      <span class="prize"><WordPrize {word} lands={word.isNew} /></span>
    {:else}
      <span class="card picture"><Picture emoji={drawn.entry.picture ?? ''} /></span>
    {/if}
  </div>
  <div class="say" role="presentation" onmousedown={keepFocus}>
    {#if offersSpeech}<Button icon={Volume} aria-label={t('word.say')} onclick={say} />{/if}
  </div>
  <div class="card word">
    <Word word={play} isAsWritten unfound={unfoundLook(round)} largest="22cqh">
      {#if !isOver}<LetterInput word={play} recap={recapOf(round, word)} onguess={guess} />{/if}
    </Word>
  </div>
  {#if isWon}<Confetti />{/if}
</div>
<div class="unseen"><News message={newsOf(round, word, last)} /></div>
<PictureKeys
  {round}
  {drawn}
  onguess={guess}
  instead={isOver ? next : isLooking(round) ? cover : undefined}
/>

<style>
  /* Nothing here follows the text size, so the picture, the word and the keys always fit. */
  .scene {
    position: relative;
    container-type: size;
    display: grid;
    flex: 1 0 calc(12 * var(--unit));
    grid-template: minmax(0, 1fr) auto / 1fr 2fr 1fr;
    place-items: center;
    gap: var(--space-3);
    overflow: hidden;
    padding: var(--space-3);
  }

  .scene > div {
    position: relative;
  }

  .scene > .backdrop {
    position: absolute;
    inset: 0;
  }

  .owl {
    align-self: end;
    width: min(42cqh, 22cqw);
    aspect-ratio: 1;
  }

  .frame {
    container-type: size;
    display: grid;
    place-content: center;
    place-self: stretch;
  }

  .picture {
    display: flex;
    padding: 0.04em 0.2em;
    background: var(--picture-ground);
    font-size: min(76cqh, 60cqw);
  }

  .prize {
    display: flex;
    font-size: min(61cqh, 60cqw);
  }

  .say {
    --target: calc(5 * var(--unit));
    font-size: calc(2.2 * var(--unit));
  }

  .word {
    --widest: 82cqw;
    display: grid;
    grid-column: 1 / -1;
    padding-top: var(--space-2);
  }
</style>
