<script lang="ts">
  import Lightbulb from 'virtual:icon/lightbulb';
  import SpeechIcon from 'virtual:icon/speech';
  import { onDestroy } from 'svelte';
  import { message, type Message } from '../../../shared/base/message';
  import type { HangmanAction, Track } from '../../../shared/games/hangman/apply';
  import type { HangmanGame } from '../../../shared/games/hangman/state';
  import { percentage, solvedCount } from '../../../shared/games/hangman/tally';
  import { listName } from '../../../shared/words/list-names';
  import { wordMessage } from '../../../shared/words/word-news';
  import { hasClue, wordOutcome, type Move } from '../../../shared/words/word-play';
  import Clue from '../../play/Clue.svelte';
  import Helps from '../../play/Helps.svelte';
  import { soundOf } from '../../play/move-sound';
  import NextButton from '../../play/NextButton.svelte';
  import Panel from '../../play/Panel.svelte';
  import Remark from '../../play/Remark.svelte';
  import Stage from '../../play/Stage.svelte';
  import { useApp } from '../../state/app.svelte';
  import { spokenOf } from '../../state/speech.svelte';
  import Button from '../../widgets/Button.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import { Pause } from '../../widgets/pause.svelte';
  import Problem from '../../widgets/Problem.svelte';
  import Rich from '../../widgets/Rich.svelte';
  import Tag from '../../widgets/Tag.svelte';
  import type { HangmanController } from './controller.svelte';

  interface Props {
    controller: HangmanController;
    track: Track;
    game: HangmanGame;
  }

  let { controller, track, game }: Props = $props();

  const app = useApp();
  const { t, sound, speech } = app;
  const pause = new Pause();
  let isFindingVoice = $state(false);
  let isOpen = true;
  let move = $state.raw<Move>();
  let problem = $state.raw<Message>();

  const { word, tried, remark } = $derived(game);
  const { edition } = $derived(controller);
  const { drawn } = $derived(word);
  const { entry } = $derived(drawn);
  const isRecorded = new Fetched(() => speech.isRecorded(spokenOf(drawn)));
  const isOver = $derived(wordOutcome(word) !== 'playing');
  const lastMove = $derived(move?.word.drawn === word.drawn ? move : undefined);
  const showsClue = $derived(hasClue(word) && (word.clueShown || isOver));
  // A child who cannot read the word Clue still gets the picture.
  const showsPicture = $derived(showsClue || edition === 'children');
  const remarkText = $derived(
    remark ? t.lines(`heckler.${edition}.${remark.mood}`)[remark.index] : undefined,
  );
  /** A paused word outlasts a change of list, and may even be in another language. */
  const isFromOtherList = $derived(drawn.list.id !== app.wordsFor(edition).listId);
  const percent = $derived(t.percent(percentage(solvedCount(tried), tried.length)));

  function make(action: HangmanAction): void {
    const step = controller.play(action);
    problem = step.problem;
    if (!step.news) return;
    move = step.news;
    sound.play(soundOf(move));
    if (isOver) pause.start();
  }

  async function sayWord(): Promise<void> {
    const asked = drawn;
    isFindingVoice = true;
    const speak = await speech.prepare(spokenOf(asked));
    const isInPlay = (): boolean => isOpen && asked === drawn;
    const said = speak.ok && isInPlay() ? await speak.value() : speak;
    isFindingVoice = false;
    if (!isInPlay()) return;
    // A word that could not be heard was no help.
    if (said.ok) make({ type: 'hearWord', track });
    else problem = said.problem;
  }
  onDestroy(() => {
    isOpen = false;
    speech.stop();
  });
</script>

<Panel
  id={edition}
  back={{ label: t('common.pause'), key: 'Esc', go: () => controller.show(null) }}
>
  {#snippet tools()}
    <p class="row tally" role="group" aria-label={t('hangman.score')}>
      {#if track === 'practice'}<strong>{t('hangman.practice')}</strong>{/if}
      <span class="well"><Rich message={message('hangman.tried', { count: tried.length })} /></span>
      <span class="well"><Rich message={message('hangman.solved', { percent })} /></span>
    </p>
  {/snippet}
  <Stage
    scene={controller.save.scene}
    {word}
    {lastMove}
    status={wordMessage(word, lastMove)}
    isListDone={game.isLastOfList}
    showsSticker
    remark={lastMove && remarkText}
    onguess={(key) => make({ type: 'guess', track, key })}
  >
    <div class={{ alone: !showsClue && !(showsPicture && entry.picture) }}>
      <Remark
        {edition}
        mood={remark?.mood ?? 'idle'}
        beat={word.found.length + word.missed.length}
        text={remarkText ?? t(`heckler.${edition}.greeting`)}
      />
    </div>
    {#if isFromOtherList}<p class="list anywhere"><Tag text={listName(drawn.list, t)} /></p>{/if}
    <Clue {entry} {showsPicture} showsText={showsClue} isAskedFor={!isOver} />
    <Problem {problem} />
    <Helps offersClue={hasClue(word)} {showsClue} onclue={() => make({ type: 'showClue', track })}>
      <Button
        icon={Lightbulb}
        unavailable={isOver}
        title={t('hangman.showLetterCost')}
        onclick={() => make({ type: 'showLetter', track })}
      >
        {t('hangman.showLetter')}
      </Button>
      {#if isRecorded.value || speech.mayHaveVoiceFor(spokenOf(drawn))}<Button
          icon={SpeechIcon}
          unavailable={isFindingVoice}
          onclick={sayWord}
        >
          {t('word.say')}
        </Button>{/if}
    </Helps>
    {#snippet after()}
      <NextButton role="menuitem" unavailable={pause.isOn} onclick={() => controller.nextWord()}>
        {t('word.next')}
      </NextButton>
      <Button
        key="M"
        role="menuitem"
        unavailable={pause.isOn}
        onclick={() => controller.end(track)}
      >
        {t('hangman.menu')}
      </Button>
      <Button key="S" role="menuitem" unavailable={pause.isOn} onclick={() => sound.toggle()}>
        {t(sound.isOn ? 'hangman.soundOff' : 'hangman.soundOn')}
      </Button>
    {/snippet}
  </Stage>
</Panel>

<style>
  .tally .well {
    padding-block: var(--space-2);
  }

  .tally :global(strong) {
    font-size: 1.24em;
  }

  .list {
    line-height: 1.1;
    text-align: center;
  }

  .alone {
    --character: calc(11 * var(--unit) / var(--text-scale));
    margin-block: auto;
  }
</style>
