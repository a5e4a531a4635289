<script lang="ts">
  import ChartColumn from 'virtual:icon/chart-column-decreasing';
  import Flag from 'virtual:icon/flag';
  import Lightbulb from 'virtual:icon/lightbulb';
  import NotebookPen from 'virtual:icon/notebook-pen';
  import RotateCw from 'virtual:icon/rotate-cw';
  import Sliders from 'virtual:icon/sliders-horizontal';
  import Users from 'virtual:icon/users';
  import { untrack } from 'svelte';
  import { message } from '../../../shared/base/message';
  import type { Suggestion } from '../../../shared/coach/suggestion';
  import { outcomeOf, rowsOf } from '../../../shared/games/numbers/game';
  import type { NumberGame } from '../../../shared/games/numbers/state';
  import { statusMessage } from '../../../shared/games/numbers/status';
  import { rowMessage } from '../../../shared/numbers/answers';
  import { shapeOf } from '../../../shared/numbers/rules';
  import { markDigits } from '../../../shared/numbers/score';
  import CloseHint from '../../board/CloseHint.svelte';
  import Ending from '../../board/Ending.svelte';
  import Entry from '../../board/Entry.svelte';
  import { Hints } from '../../board/hints.svelte';
  import HintStrip from '../../board/HintStrip.svelte';
  import NotesPad from '../../board/NotesPad.svelte';
  import Status from '../../board/Status.svelte';
  import Strip from '../../board/Strip.svelte';
  import Panel from '../../play/Panel.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import ConfirmDialog from '../../widgets/ConfirmDialog.svelte';
  import { takeFocus } from '../../widgets/focus';
  import Tool from '../../widgets/Tool.svelte';
  import type { NumberController } from './controller';
  import { Guessing } from './guessing.svelte';
  import NumberBoard from './NumberBoard.svelte';
  import NumberOptions from './NumberOptions.svelte';
  import ReviewDialog from './ReviewDialog.svelte';
  import Secret from './Secret.svelte';
  import TogetherDialog from './TogetherDialog.svelte';
  import { isDaily } from './waiting-message';
  import WaitingGames from './WaitingGames.svelte';
  import WaitingStrip from './WaitingStrip.svelte';

  interface Props {
    controller: NumberController;
    game: NumberGame;
  }

  let { controller, game }: Props = $props();

  const app = useApp();
  const { t } = app;

  const gameId = $derived(game.id);
  // Both start afresh with each game.
  const { guessing, hints } = $derived({
    gameId,
    guessing: new Guessing(controller),
    hints: new Hints((known) =>
      app.coach.findHint(game.rules, rowsOf(game), known, controller.wording.swapWords),
    ),
  });
  let entry = $state<Entry>();
  let open = $state<'options' | 'together' | 'review' | 'give up'>();
  let showsNotes = $state(false);
  let suggested = $state.raw<{ position: string; suggestion: Suggestion | null }>();

  const outcome = $derived(outcomeOf(game));
  const isPlaying = $derived(outcome === 'playing');
  const { options, ended } = $derived(controller.save);
  const shape = $derived(shapeOf(game.rules));
  const keeper = $derived(controller.id === 'bagels' ? 'bagel' : 'mouse');
  const position = $derived(`${gameId} ${game.guesses.length} ${outcome}`);
  const suggestion = $derived(suggested?.position === position ? suggested.suggestion : null);
  const hint = $derived(suggestion ? undefined : hints.current);
  const reviewed = $derived(isPlaying ? ended : game);
  const close = (): void => (open = undefined);

  $effect.pre(() => void (position && untrack(() => hints.close(true))));

  function askForHint(): void {
    suggested = undefined;
    controller.play({ type: 'takeHint' });
    void hints.next(game.notes);
  }

  async function suggest(): Promise<void> {
    controller.play({ type: 'takeSuggestion' });
    suggested = { position, suggestion: await app.coach.explainGuess(game.rules, rowsOf(game)) };
    entry?.focus();
  }

  function closeNotes(): void {
    entry?.focus();
    showsNotes = false;
  }

  function closeHint(): void {
    entry?.focus();
    suggested = undefined;
    hints.close();
  }

  function recall(direction: number): void {
    const place = guessing.recycle(game.guesses, direction);
    const row = rowsOf(game)[place];
    app.notices.spoken = row
      ? message('numbers.recalled', { place: place + 1, row: rowMessage(row, controller.wording) })
      : message('numbers.noneRecalled');
  }

  function copyToEntry(guess: string): void {
    guessing.type(guess);
    entry?.focus();
  }
</script>

<Panel id={controller.id}>
  {#snippet tools()}
    <Tool label={t('hint.title')} icon={Lightbulb} unavailable={!isPlaying} onclick={askForHint} />
    <Tool
      label={t('notes.title')}
      icon={NotebookPen}
      aria-pressed={showsNotes}
      onclick={() => (showsNotes = !showsNotes)}
    />
    <Tool label={t('together.title')} icon={Users} onclick={() => (open = 'together')} />
    <Tool label={t('common.options')} icon={Sliders} onclick={() => (open = 'options')} />
  {/snippet}
  <NumberBoard
    rules={game.rules}
    rows={rowsOf(game)}
    wording={controller.wording}
    lit={guessing.doubt ? [guessing.doubt] : hint?.lit}
    marksOf={options.beginnerHelp ? (guess) => markDigits(game.secret, guess) : undefined}
    celebrates={outcome === 'won'}
    onrules={(rules) => controller.changeRules(rules)}
    onpick={copyToEntry}
  >
    {#snippet strips()}
      {#if guessing.doubt}
        <Strip icon={Lightbulb} message={guessing.doubt.reason}>
          <Button onclick={() => guessing.submit()}>{t('numbers.anyway')}</Button>
        </Strip>
      {:else if suggestion}
        <Strip icon={Lightbulb} message={suggestion.sentence}>
          <Button onclick={() => copyToEntry(suggestion.guess)}>{t('hint.use')}</Button>
          <CloseHint onclose={closeHint} />
        </Strip>
      {:else if hint}
        <HintStrip
          {hint}
          notes={game.notes}
          onnotes={(notes) => controller.play({ type: 'addNotes', notes })}
          onanother={askForHint}
          onclose={closeHint}
        >
          <Button onclick={suggest}>{t('hint.suggest')}</Button>
        </HintStrip>
      {:else if game.guesses.length === 0 || !isPlaying}
        <WaitingStrip {controller} />
      {/if}
      {#if showsNotes}<NotesPad
          {shape}
          notes={game.notes}
          onnote={(digit, place) => controller.play({ type: 'note', digit, place })}
          onclose={closeNotes}
        />{/if}
    {/snippet}
    <Secret {game} {keeper} />
    <Status
      status={statusMessage(game, controller.wording)}
      guessCount={game.guesses.length}
      problem={guessing.problem}
    />
    {#if isPlaying}
      {#key gameId}<Entry
          label={t('board.yourGuess')}
          action={t('numbers.guess')}
          {shape}
          lit={hint?.keys}
          value={game.draft}
          notes={game.notes}
          oninput={(typed) => guessing.type(typed)}
          onsubmit={() => guessing.submit()}
          onstep={(direction) => recall(direction)}
          bind:this={entry}
        />{/key}
      <div class="row ways-out">
        <WaitingGames {controller} />
        {#if ended && game.guesses.length === 0}
          <Tool label={t('review.last')} icon={ChartColumn} onclick={() => (open = 'review')} />
        {/if}
        <Button icon={Flag} onclick={() => (open = 'give up')}>{t('numbers.giveUp')}</Button>
      </div>
    {:else}
      <div class="stack after">
        <Button
          primary
          icon={RotateCw}
          unavailable={guessing.pause.isOn}
          onclick={() => controller.play({ type: 'newGame' })}
          {@attach takeFocus}
        >
          {t('numbers.newGame')}
        </Button>
        {#if game.guesses.length > 0}
          <Button
            icon={ChartColumn}
            unavailable={guessing.pause.isOn}
            onclick={() => (open = 'review')}
          >
            {t('review.title')}
          </Button>
        {/if}
      </div>
      <div class="row ways-out"><WaitingGames {controller} /></div>
      <Ending {keeper} number={game.secret} isWon={outcome === 'won'} />
    {/if}
  </NumberBoard>
</Panel>

{#if open === 'options'}<NumberOptions {controller} onclose={close} />{/if}
{#if open === 'together'}<TogetherDialog {controller} {game} onclose={close} />{/if}
{#if open === 'give up'}
  <ConfirmDialog
    title={t('numbers.giveUp.title')}
    action={t('numbers.giveUp.confirm')}
    keep={t('common.keepPlaying')}
    onconfirm={() => guessing.giveUp()}
    onclose={close}
  >
    {t(
      game.origin === 'puzzle' && isDaily(game) ? 'numbers.giveUp.daily' : 'numbers.giveUp.warning',
    )}
  </ConfirmDialog>
{/if}
{#if open === 'review' && reviewed?.kind === 'guessing'}<ReviewDialog
    game={reviewed}
    wording={controller.wording}
    onclose={close}
  />{/if}

<style>
  .ways-out > :global(button) {
    flex: 1 1 auto;
  }

  .ways-out:not(:has(:global(button))) {
    display: none;
  }

  .after {
    --target: calc(4 * var(--unit));
    font-size: var(--text-large);
  }

  @container style(--rems-across < 45) {
    .after {
      flex: 1 0 100%;
      flex-direction: row;
      justify-content: center;
      order: 1;
      font-size: inherit;
    }
  }
</style>
