<!-- @component "I'll guess yours": the computer guesses, and the player answers. -->
<script lang="ts">
  import RotateCw from 'virtual:icon/rotate-cw';
  import Undo from 'virtual:icon/undo-2';
  import User from 'virtual:icon/user';
  import { message, sentences, type Message } from '../../../shared/base/message';
  import type { NumberAction } from '../../../shared/games/numbers/actions';
  import type { ReverseGame } from '../../../shared/games/numbers/state';
  import { answerMessage } from '../../../shared/numbers/answers';
  import { findWrongAnswers } from '../../../shared/numbers/check';
  import { rulesName, shapeOf } from '../../../shared/numbers/rules';
  import type { Score } from '../../../shared/numbers/score';
  import Digits from '../../board/Digits.svelte';
  import Entry from '../../board/Entry.svelte';
  import Status from '../../board/Status.svelte';
  import Panel from '../../play/Panel.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import { takeFocus } from '../../widgets/focus';
  import Tool from '../../widgets/Tool.svelte';
  import type { NumberController } from './controller';
  import NumberBoard from './NumberBoard.svelte';
  import ScorePicker from './ScorePicker.svelte';
  import WaitingGames from './WaitingGames.svelte';
  import WaitingStrip from './WaitingStrip.svelte';

  interface Props {
    controller: NumberController;
    reverse: ReverseGame;
  }

  let { controller, reverse }: Props = $props();

  const app = useApp();
  const { t } = app;

  const { rules, rows, secret } = $derived(reverse);
  const shape = $derived(shapeOf(rules));
  const move = new Fetched(() => app.coach.nextMove(rules, rows));
  const mistakes = $derived(secret === null ? undefined : findWrongAnswers(rows, secret));

  let typed = $state('');
  let refusal = $state.raw<{ about: ReverseGame; problem: Message | undefined }>();

  const status = $derived.by(() => {
    if (mistakes) {
      const slips = mistakes.map(({ row, wouldScore }) =>
        message('reverse.slip', {
          row: row + 1,
          answer: answerMessage(wouldScore, controller.wording),
        }),
      );
      return sentences(message('reverse.told', { secret: secret ?? '' }), ...slips);
    }
    if (move.value?.kind === 'solved') {
      return message('reverse.solved', { count: rows.length, secret: rows.at(-1)?.guess ?? '' });
    }
    if (move.value?.kind === 'impossible') return message('reverse.impossible');
    const question = move.value && message('reverse.question', { guess: move.value.guess });
    if (rows.length > 0) return question;
    const { length, secretRepeats } = shape;
    return sentences(
      message(secretRepeats ? 'reverse.think' : 'reverse.thinkUnique', { length }),
      question,
    );
  });

  function play(action: NumberAction): boolean {
    const { problem } = controller.play(action);
    refusal = { about: reverse, problem };
    if (!problem) typed = '';
    return !problem;
  }

  function answer(score: Score): boolean {
    // The guess on screen is an old one until the coach has heard the last answer.
    const asked = move.current;
    return asked?.kind === 'guess' && play({ type: 'answer', row: { guess: asked.guess, score } });
  }
</script>

<Panel id={controller.id}>
  {#snippet tools()}
    <WaitingGames {controller} />
    <Tool
      label={t('reverse.undo')}
      icon={Undo}
      unavailable={rows.length === 0}
      onclick={() => play({ type: 'undoAnswer' })}
    />
    <Tool
      label={t('reverse.leave')}
      icon={User}
      onclick={() => controller.play({ type: 'letMeGuess' })}
    />
  {/snippet}
  <NumberBoard
    {rules}
    {rows}
    wording={controller.wording}
    lit={mistakes}
    controlsWidth={20.5}
    celebrates={move.value?.kind === 'solved'}
    onrules={(changed) => controller.changeRules(changed)}
  >
    {#snippet strips()}{#if rows.length === 0}<WaitingStrip {controller} />{/if}{/snippet}
    <h2>{t('reverse.title')}</h2>
    {#if move.value?.kind === 'guess'}
      {#key move.value.guess}<div class="guess" aria-hidden="true">
          <Digits number={move.value.guess} fill="accent" turns />
        </div>{/key}
    {/if}
    <Status {status} problem={refusal?.about === reverse ? refusal.problem : undefined} />
    {#if move.value?.kind === 'guess'}
      {#key rulesName(rules)}
        <ScorePicker {rules} wording={controller.wording} onanswer={answer} />
      {/key}
    {:else if move.value?.kind === 'impossible' && !mistakes}
      <Entry
        label={t('reverse.yourNumber')}
        action={t('common.check')}
        {shape}
        value={typed}
        oninput={(value) => (typed = value)}
        onsubmit={() => play({ type: 'tellSecret', typed })}
      />
    {:else if move.value}
      <Button primary icon={RotateCw} onclick={() => play({ type: 'newGame' })} {@attach takeFocus}>
        {t('numbers.newGame')}
      </Button>
    {/if}
  </NumberBoard>
</Panel>

<style>
  h2 {
    font-size: var(--text-large);
    text-align: center;
  }

  .guess {
    text-align: center;
  }

  /* The question has the guess in it. */
  @container style(--rems-across < 45) {
    h2,
    .guess {
      display: none;
    }
  }
</style>
