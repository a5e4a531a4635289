<!-- @component This week's words as Hangman, each once. -->
<script lang="ts">
  import { wordsLeft } from '../../../shared/games/spelling/hangman';
  import type { HangmanRound } from '../../../shared/games/spelling/state';
  import type { WordChoice } from '../../../shared/words/types';
  import { wordMessage } from '../../../shared/words/word-news';
  import { hasClue, wordOutcome, type Move } from '../../../shared/words/word-play';
  import Clue from '../../play/Clue.svelte';
  import Helps from '../../play/Helps.svelte';
  import { soundOf } from '../../play/move-sound';
  import NextButton from '../../play/NextButton.svelte';
  import Panel from '../../play/Panel.svelte';
  import Stage from '../../play/Stage.svelte';
  import { useApp } from '../../state/app.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import { Pause } from '../../widgets/pause.svelte';
  import BeeSays from './BeeSays.svelte';
  import { drawnWords, type SpellingController } from './controller.svelte';
  import Honeycomb from './Honeycomb.svelte';

  interface Props {
    controller: SpellingController;
    round: HangmanRound;
    choice: WordChoice;
  }

  let { controller, round, choice }: Props = $props();

  const { t, ask, household, sound } = useApp();
  const pause = new Pause();
  const chosen = new Fetched(() => ask('chosenWords', choice));

  let move = $state.raw<Move>();

  const { word, played, solved } = $derived(round);
  const words = $derived(chosen.value?.ok ? drawnWords(chosen.value.value) : []);
  const left = $derived(wordsLeft(round, words).length);
  const outcome = $derived(wordOutcome(word));
  const isDone = $derived(chosen.value !== undefined && outcome !== 'playing' && left === 0);
  const lastMove = $derived(move?.word.drawn === word.drawn ? move : undefined);
  const showsClue = $derived(hasClue(word) && (word.clueShown || outcome !== 'playing'));

  function guess(key: string): void {
    const { news } = controller.play({ type: 'guess', key });
    if (typeof news !== 'object') return;
    move = news;
    sound.play(soundOf(news));
    if (outcome !== 'playing') pause.start();
  }
</script>

<Panel
  id="spelling"
  back={{ label: t('common.pause'), key: 'Esc', go: () => controller.show(null) }}
>
  {#snippet tools()}<Honeycomb done={played.length} size={played.length + left} />{/snippet}
  <Stage
    scene={household.saveOf('children').scene}
    {word}
    {lastMove}
    status={wordMessage(word, lastMove)}
    isListDone={isDone}
    showsSticker
    isLast={isDone}
    onguess={guess}
  >
    <BeeSays
      name={t('spelling.bee')}
      mood={outcome === 'won' || lastMove?.result === 'hit' ? 'cheer' : 'happy'}
      beat={word.found.length}
      text={isDone
        ? t('spelling.hangmanDone', { solved, size: played.length })
        : t('spelling.hangmanHint')}
    />
    <Clue
      entry={word.drawn.entry}
      showsPicture
      showsText={showsClue}
      isAskedFor={outcome === 'playing'}
    />
    <Helps
      offersClue={hasClue(word)}
      {showsClue}
      onclue={() => controller.play({ type: 'showClue' })}
    />
    {#snippet after()}
      <NextButton
        role="menuitem"
        unavailable={pause.isOn}
        onclick={() =>
          isDone ? controller.end('hangman') : controller.play({ type: 'deal', words })}
      >
        {t(isDone ? 'common.done' : 'word.next')}
      </NextButton>
    {/snippet}
  </Stage>
</Panel>
