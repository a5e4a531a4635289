<script lang="ts">
  import ChartColumn from 'virtual:icon/chart-column-decreasing';
  import Flag from 'virtual:icon/flag';
  import Lightbulb from 'virtual:icon/lightbulb';
  import NotebookPen from 'virtual:icon/notebook-pen';
  import RotateCw from 'virtual:icon/rotate-cw';
  import Sliders from 'virtual:icon/sliders-horizontal';
  import Users from 'virtual:icon/users';
  import { message } from '../../../shared/messages/message';
  import { rowMessage, statusMessage } from '../../../shared/numbers/answers';
  import { outcomeOf, rowsOf } from '../../../shared/numbers/game';
  import { markDigits } from '../../../shared/numbers/score';
  import type { NumberGame } from '../../../shared/numbers/state';
  import Panel from '../../play/Panel.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import ConfirmDialog from '../../widgets/ConfirmDialog.svelte';
  import { takeFocus } from '../../widgets/focus';
  import Tool from '../../widgets/Tool.svelte';
  import Board from './Board.svelte';
  import { Hints } from './coach/hints.svelte';
  import HintStrip from './coach/HintStrip.svelte';
  import NotesPad from './coach/NotesPad.svelte';
  import ReviewDialog from './coach/ReviewDialog.svelte';
  import type { NumberController } from './controller';
  import Entry from './Entry.svelte';
  import { Guessing } from './guessing.svelte';
  import NumberCard from './NumberCard.svelte';
  import NumberOptions from './NumberOptions.svelte';
  import Secret from './Secret.svelte';
  import Status from './Status.svelte';
  import Strip from './Strip.svelte';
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
    hints: new Hints(app, controller),
  });
  let entry = $state<Entry>();
  let open = $state<'options' | 'together' | 'review' | 'give up'>();
  let showsNotes = $state(false);

  const outcome = $derived(outcomeOf(game));
  const isPlaying = $derived(outcome === 'playing');
  const { options } = $derived(controller.save);
  const hint = $derived(isPlaying ? hints.currentFor(game) : undefined);
  const close = (): void => (open = undefined);

  function closeHint(): void {
    entry?.focus();
    hints.dismiss();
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
    <Tool
      label={t('hint.title')}
      icon={Lightbulb}
      unavailable={!isPlaying}
      onclick={() => hints.next(game)}
    />
    <Tool
      label={t('notes.title')}
      icon={NotebookPen}
      aria-pressed={showsNotes}
      onclick={() => (showsNotes = !showsNotes)}
    />
    <Tool label={t('together.title')} icon={Users} onclick={() => (open = 'together')} />
    <Tool label={t('common.options')} icon={Sliders} onclick={() => (open = 'options')} />
  {/snippet}
  <Board
    rules={game.rules}
    rows={rowsOf(game)}
    wording={controller.wording}
    lit={guessing.doubt ? [guessing.doubt.row] : hint?.rows}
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
      {:else if hint}
        <HintStrip {hint} onmore={() => hints.next(game)} onuse={copyToEntry} onclose={closeHint} />
      {:else if game.guesses.length === 0 || !isPlaying}
        <WaitingStrip {controller} />
      {/if}
      {#if showsNotes}<NotesPad
          {game}
          onnote={(digit, place) => controller.play({ type: 'note', digit, place })}
        />{/if}
    {/snippet}
    <Secret {game} />
    <Status
      status={statusMessage(game, controller.wording)}
      guessCount={game.guesses.length}
      problem={guessing.problem}
    />
    {#if isPlaying}
      {#key gameId}<Entry
          label={t('numbers.yourGuess')}
          action={t('numbers.guess')}
          rules={game.rules}
          value={game.draft}
          notes={game.notes}
          oninput={(typed) => guessing.type(typed)}
          onsubmit={() => guessing.submit()}
          onstep={(direction) => recall(direction)}
          bind:this={entry}
        />{/key}
      <div class="row ways-out">
        <WaitingGames {controller} />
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
      <div class="art card"><NumberCard id={controller.id} /></div>
    {/if}
  </Board>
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
{#if open === 'review'}<ReviewDialog {game} wording={controller.wording} onclose={close} />{/if}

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

  .art {
    contain: size;
    flex: 1 0 6rem;
    margin-top: var(--space-3);
    overflow: hidden;
    background: var(--accent);
  }
</style>
