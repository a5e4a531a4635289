<!-- @component One safe, from its first look until it is open. -->
<script lang="ts">
  import ArrowRight from 'virtual:icon/arrow-right';
  import Lightbulb from 'virtual:icon/lightbulb';
  import NotebookPen from 'virtual:icon/notebook-pen';
  import { onMount } from 'svelte';
  import { message, sentences, type Message } from '../../../shared/base/message';
  import { toldAt, type SafeMove, type SafesNews } from '../../../shared/games/safes/apply';
  import { isOpened, rowsOfSafe, starsOf } from '../../../shared/games/safes/ladder';
  import { LEVEL_NUMBERS, levelAt } from '../../../shared/games/safes/levels';
  import type { SafePlay } from '../../../shared/games/safes/state';
  import { answerMessage } from '../../../shared/numbers/answers';
  import { certainAt } from '../../../shared/numbers/notes';
  import { markDigits } from '../../../shared/numbers/score';
  import Board from '../../board/Board.svelte';
  import Ending from '../../board/Ending.svelte';
  import Entry from '../../board/Entry.svelte';
  import { Hints } from '../../board/hints.svelte';
  import HintStrip from '../../board/HintStrip.svelte';
  import Keeper from '../../board/Keeper.svelte';
  import NotesPad from '../../board/NotesPad.svelte';
  import Status from '../../board/Status.svelte';
  import Strip from '../../board/Strip.svelte';
  import Panel from '../../play/Panel.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { keepFocus, takeFocus } from '../../widgets/focus';
  import { Pause } from '../../widgets/pause.svelte';
  import Sticker from '../../widgets/Sticker.svelte';
  import Tool from '../../widgets/Tool.svelte';
  import type { SafesController } from './controller';
  import Finale from './Finale.svelte';
  import Stars from './Stars.svelte';

  interface Props {
    controller: SafesController;
    safe: SafePlay;
  }

  let { controller, safe }: Props = $props();

  const app = useApp();
  const { t, household, sound } = app;
  const hints = new Hints((known) => app.coach.findLessonHint(shape, kinds, rows, known, wording));
  const pause = new Pause();

  let entry = $state<Entry>();
  let showsNotes = $state(false);
  let showsFinale = $state(false);
  let problem = $state.raw<Message>();
  let news = $state.raw<SafesNews>();

  const { level, secret, notes, isGuided } = $derived(safe);
  const { shape, kinds, idea, sticker } = $derived(levelAt(level));
  const rows = $derived(rowsOfSafe(safe));
  const wording = $derived(controller.wordingAt(level));
  const isOpen = $derived(isOpened(safe));
  const ruledOut = $derived(news?.kind === 'ruledOut' ? news : undefined);
  const unlocked = $derived(news?.kind === 'opened' ? news.unlocked : null);
  const endsLevel = $derived(news?.kind === 'opened' && news.endsLevel);
  const endsGame = $derived(endsLevel && level === LEVEL_NUMBERS.length);
  const hint = $derived(isOpen || ruledOut ? undefined : hints.current);
  const noted = $derived(
    [...secret].map((_, place) => toldAt(safe, place) ?? certainAt(notes, place) ?? '?').join(''),
  );

  const status = $derived.by(() => {
    if (isOpen) {
      const opened = message('safes.opened', { secret, stars: starsOf(safe) });
      return sentences(
        opened,
        endsLevel ? message('safes.sticker') : undefined,
        unlocked ? message('safes.unlocked', { level: unlocked }) : undefined,
      );
    }
    if (ruledOut) return message('safes.notThatOne', { guess: ruledOut.guess });
    return shape.secretRepeats
      ? message('safes.askRepeats', { length: shape.length })
      : message('safes.ask', { length: shape.length });
  });

  function play(move: SafeMove): void {
    const step = household.play('safes', { ...move, level });
    problem = step.problem;
    if (move.type === 'try') news = step.news;
    if (step.problem) sound.play('refused');
    if (step.news) sound.play(step.news.kind === 'opened' ? 'won' : 'miss');
    if (step.news?.kind === 'opened') pause.start();
  }

  async function askForHint(): Promise<void> {
    news = undefined;
    const found = await hints.next(notes);
    if (found) play({ type: 'takeHint', facts: found.facts, isMidway: found.isMidway });
  }

  function closeNotes(): void {
    entry?.focus();
    showsNotes = false;
  }

  function closeHint(): void {
    entry?.focus();
    hints.close();
  }

  onMount(() => void (isGuided && !isOpen && askForHint()));
</script>

<Panel id="safes" back={{ label: t('safes.levels'), key: 'Esc', go: () => controller.show(null) }}>
  {#snippet tools()}
    <Tool
      label={t('hint.title')}
      icon={Lightbulb}
      unavailable={isOpen}
      onmousedown={keepFocus}
      onclick={askForHint}
    />
    <Tool
      label={t('notes.title')}
      icon={NotebookPen}
      aria-pressed={showsNotes}
      onclick={() => (showsNotes = !showsNotes)}
    />
  {/snippet}
  <Board
    {rows}
    {wording}
    lit={ruledOut ? [ruledOut.mismatch] : hint?.lit}
    marksOf={isOpen ? (guess) => markDigits(secret, guess) : undefined}
    celebrates={news?.kind === 'opened'}
  >
    {#snippet top()}
      <h2>{t('safes.levelNamed', { level, idea: message(`idea.${idea}`) })}</h2>
      {#if isGuided}<p class="lesson">{t(`idea.${idea}.about`)}</p>{/if}
    {/snippet}
    {#snippet strips()}
      {#if ruledOut}
        {const { guess, mismatch } = $derived(ruledOut)}
        <Strip
          icon={Lightbulb}
          message={message('board.doubt', {
            guess,
            row: mismatch.row + 1,
            answer: answerMessage(mismatch.wouldScore, wording),
          })}
        />
      {:else if hint && isGuided}
        <Strip icon={Lightbulb} heading={hint.trying} message={hint.sentence}>
          {#if hint.facts.length > 0}
            <Button primary icon={ArrowRight} onmousedown={keepFocus} onclick={askForHint}>
              {t('common.next')}
            </Button>
          {/if}
        </Strip>
      {:else if hint}
        <HintStrip
          {hint}
          {notes}
          onnotes={(added) => play({ type: 'addNotes', notes: added })}
          onanother={askForHint}
          onclose={closeHint}
        />
      {/if}
      {#if showsNotes && !isOpen}<NotesPad
          {shape}
          {notes}
          onnote={(digit, place) => play({ type: 'note', digit, place })}
          onclose={closeNotes}
        />{/if}
    {/snippet}
    <Keeper
      keeper="mouse"
      mood={isOpen ? 'cheer' : ruledOut ? 'unsure' : 'happy'}
      beat={safe.tries.length}
      number={isOpen ? secret : noted}
      fill={isOpen ? 'good' : undefined}
      turns={isOpen}
    />
    <Status {status} {problem} />
    {#if isOpen}
      <Stars stars={starsOf(safe)} />
      <div class="stack after">
        <Button
          primary
          icon={ArrowRight}
          unavailable={pause.isOn}
          onclick={() => (endsGame ? (showsFinale = true) : controller.enter(unlocked ?? level))}
          {@attach takeFocus}
        >
          {#if endsGame}{t('safes.finale')}{:else if unlocked && unlocked !== level}{t(
              'safes.level',
              { level: unlocked },
            )}{:else}{t('safes.next')}{/if}
        </Button>
      </div>
      {#if endsLevel}
        <p class="prize"><Sticker picture={sticker} lands /></p>
      {:else}
        <Ending keeper="mouse" number={secret} isWon />
      {/if}
    {:else}
      <Entry
        label={t('board.yourGuess')}
        action={t('safes.open')}
        {shape}
        value={safe.draft}
        {notes}
        lit={hint?.keys}
        oninput={(draft) => play({ type: 'type', draft })}
        onsubmit={() => play({ type: 'try' })}
        bind:this={entry}
      />
    {/if}
  </Board>
</Panel>

{#if showsFinale}<Finale save={controller.save} onclose={() => controller.show(null)} />{/if}

<style>
  h2 {
    font-size: var(--text-large);
  }

  .lesson {
    flex: 1 1 12rem;
    padding-inline-start: var(--space-2);
    font-weight: 700;
    line-height: 1.15;
  }

  .prize {
    display: grid;
    flex: 1;
    place-content: center;
    font-size: min(6 * var(--unit), 11vh);
  }

  .after {
    --target: calc(4 * var(--unit));
    font-size: var(--text-large);
  }

  @container style(--rems-across < 45) {
    h2,
    .after {
      font-size: inherit;
    }
  }
</style>
