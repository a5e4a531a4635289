<!-- @component One word of First Words: a picture, its dashes and a few keys. There is nothing to read. -->
<script lang="ts">
  import ArrowRight from 'virtual:icon/arrow-right';
  import Volume from 'virtual:icon/volume-2';
  import { onDestroy, untrack } from 'svelte';
  import { message, sentences, type Message } from '../../../shared/base/message';
  import { directionOf } from '../../../shared/base/text';
  import { asWordPlay, beckoningKey, hiddenKeys } from '../../../shared/games/first-words/apply';
  import type { Round } from '../../../shared/games/first-words/state';
  import type { DrawnWord } from '../../../shared/words/types';
  import { spelledMessage, wordMessage } from '../../../shared/words/word-news';
  import { tileCount } from '../../../shared/words/word-play';
  import Confetti from '../../art/Confetti.svelte';
  import Heckler from '../../art/Heckler.svelte';
  import LetterInput from '../../play/LetterInput.svelte';
  import Word from '../../play/Word.svelte';
  import { useApp } from '../../state/app.svelte';
  import { spokenOf } from '../../state/speech.svelte';
  import Button from '../../widgets/Button.svelte';
  import { keepFocus, takeFocus } from '../../widgets/focus';
  import { keyRows } from '../../widgets/key-rows';
  import News from '../../widgets/News.svelte';
  import { Pause } from '../../widgets/pause.svelte';
  import Picture from '../../widgets/Picture.svelte';
  import Sticker from '../../widgets/Sticker.svelte';

  interface Props {
    round: Round;
    drawn: DrawnWord;
  }

  let { round, drawn }: Props = $props();

  const { t, household, settings, sound, speech } = useApp();
  const pause = new Pause();

  let last = $state.raw<{ key: string; news: 'hit' | 'miss' | 'won' }>();
  let isOpen = true;

  const word = $derived(asWordPlay(drawn, round));
  const isWon = $derived(hiddenKeys(round).length === 0);
  const beckoning = $derived(beckoningKey(round));
  /** With sound on the voices are already being asked for, so the button can wait for them. */
  const offersSpeech = $derived(
    sound.isOn ? speech.hasVoiceFor(spokenOf(drawn)) : speech.mayHaveVoiceFor(spokenOf(drawn)),
  );
  const picture = $derived(drawn.entry.picture ?? '');
  const rows = $derived(keyRows(round.keys, settings.stored.keyboard, t.language));
  const lower = (letter: string): string => letter.toLocaleLowerCase(drawn.alphabet.language);

  /** For a screen reader alone. */
  const news = $derived.by((): Message => {
    if (!last || isWon) return wordMessage(word, undefined);
    const { key } = last;
    if (last.news === 'hit') return message('word.hit', { key, count: tileCount(word, key) });
    return sentences(
      message('word.miss', { key }),
      beckoning ? message('word.try', { key: beckoning }) : undefined,
    );
  });

  async function say(): Promise<void> {
    const speak = await speech.prepare(spokenOf(drawn));
    if (speak.ok && isOpen) speak.value();
  }

  function guess(key: string): void {
    const { news } = household.play('first-words', { type: 'guess', key });
    if (!news) return;
    last = { key, news };
    sound.play(news);
    if (news !== 'won') return;
    pause.start();
    if (sound.isOn) void say();
  }

  $effect(() => void (sound.isOn && untrack(say)));
  onDestroy(() => (isOpen = false));
</script>

<div class="card scene">
  <div class="owl">
    <Heckler
      edition="children"
      mood={isWon ? 'won' : (last?.news ?? 'idle')}
      beat={round.found.length + round.gone.length}
    />
  </div>
  <div class="picture" role="img" aria-label={drawn.entry.clue ?? t('word.picture')}>
    {#if isWon}<span class="won">
        <Sticker {picture} lands={round.words[round.place]?.isNew} />
      </span>{:else}<span class="ground"><Picture emoji={picture} /></span>{/if}
  </div>
  <div class="say" role="presentation" onmousedown={keepFocus}>
    {#if offersSpeech}<Button icon={Volume} aria-label={t('word.say')} onclick={say} />{/if}
  </div>
  {#if isWon}<Confetti />{/if}
</div>
<div class="unseen"><News message={news} /></div>
<div class="word">
  <Word {word} isLowerCase largest="min(5.5rem, 11vh)">
    {#if !isWon}<LetterInput {word} recap={spelledMessage(word)} onguess={guess} />{/if}
  </Word>
</div>
<div
  class="below"
  style:--rows={rows.length}
  style:--across={Math.max(...rows.map(({ length }) => length))}
>
  {#if isWon}
    <span class="next">
      <Button
        primary
        icon={ArrowRight}
        aria-label={t('word.next')}
        unavailable={pause.isOn}
        onclick={() => household.play('first-words', { type: 'next' })}
        {@attach takeFocus}
      />
    </span>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
    <div
      class="keys"
      dir={directionOf(drawn.entry.word)}
      role="group"
      aria-label={t('keys.keyboard')}
      onmousedown={keepFocus}
    >
      {#each rows as row, place (place)}
        <div class="row">
          {#each row as key (key)}
            <!-- A spent key leaves its place empty, so that the others stay where they were. -->
            <span class={['key', { beckons: key === beckoning }]}>
              {#if !round.gone.includes(key) && !round.found.includes(key)}
                <Button primary={key === beckoning} onclick={() => guess(key)}>{lower(key)}</Button>
              {/if}
            </span>
          {/each}
        </div>
      {/each}
    </div>
  {/if}
</div>

<style>
  .scene {
    position: relative;
    container-type: size;
    display: grid;
    flex: 1 0 8rem;
    grid-template-columns: 1fr auto 1fr;
    place-items: center;
    overflow: hidden;
    background: var(--accent-soft);
  }

  .owl {
    align-self: end;
    width: min(62cqh, 24cqw);
    aspect-ratio: 1;
    margin-bottom: var(--space-2);
  }

  .picture {
    display: flex;
    font-size: min(66cqh, 32cqw);
  }

  .ground {
    display: flex;
    padding: 0.06em;
    border-radius: var(--radius);
    background: var(--picture-ground);
  }

  .won {
    display: flex;
    font-size: 0.85em;
  }

  .say {
    --target: calc(5 * var(--unit));
    font-size: calc(2.2 * var(--unit));
  }

  .word {
    display: grid;
  }

  .below {
    --key: max(var(--target), min(6 * var(--unit), 86vw / var(--across), 22vh / var(--rows)));
    display: grid;
    align-content: center;
    min-height: calc(var(--rows) * (var(--key) + var(--space-2)));
  }

  .keys {
    --button-padding: 0;
    display: grid;
    gap: var(--space-2);
    font: 700 calc(var(--key) * 0.62) var(--font-tile);
  }

  .row {
    justify-content: center;
    gap: var(--space-2) calc(var(--key) * 0.09);
  }

  .key {
    display: grid;
    width: var(--key);
    height: var(--key);
  }

  .key > :global(button) {
    padding: 0;
    font-weight: 700;
  }

  .beckons {
    animation: beckon 600ms ease-in-out 5;
  }

  @keyframes beckon {
    30% {
      transform: translateY(-14%) rotate(-8deg);
    }
    60% {
      transform: translateY(-14%) rotate(8deg);
    }
  }

  .next {
    display: grid;
    justify-self: center;
    width: calc(14 * var(--unit));
    height: calc(5.5 * var(--unit));
    font-size: calc(3 * var(--unit));
  }
</style>
