<!-- @component "I'll guess yours": the computer guesses, and the player answers. -->
<script lang="ts">
  import RotateCw from 'virtual:icon/rotate-cw';
  import Undo from 'virtual:icon/undo-2';
  import User from 'virtual:icon/user';
  import { findWrongAnswers, type Mismatch } from '../../shared/coach/check';
  import type { Move } from '../../shared/coach/coach';
  import { answerText } from '../../shared/numbers/answers';
  import { readSecret, rulesName, shapeOf } from '../../shared/numbers/rules';
  import type { Row, Score } from '../../shared/numbers/score';
  import type { ReverseGame } from '../../shared/numbers/state';
  import { counted } from '../../shared/text';
  import Board from '../numbers/Board.svelte';
  import Digits from '../numbers/Digits.svelte';
  import Entry from '../numbers/Entry.svelte';
  import Status from '../numbers/Status.svelte';
  import type { NumberTable } from '../numbers/table.svelte';
  import { play } from '../sound/sound';
  import Button from '../widgets/Button.svelte';
  import { Fetched } from '../widgets/fetched.svelte';
  import { takeFocus } from '../widgets/focus';
  import Panel from '../widgets/Panel.svelte';
  import Tool from '../widgets/Tool.svelte';
  import { coach } from './coach';
  import ScorePicker from './ScorePicker.svelte';

  interface Props {
    table: NumberTable;
    reverse: ReverseGame;
  }

  let { table, reverse }: Props = $props();

  const { rules, rows } = $derived(reverse);
  const shape = $derived(shapeOf(rules));
  const move = new Fetched<Move>(() => coach().nextMove(rules, rows));

  let typed = $state('');
  let problem = $state('');
  let told = $state.raw<{ about: ReverseGame; secret: string; wrong: Mismatch[] }>();
  const mistakes = $derived(told?.about === reverse ? told : undefined);

  const status = $derived.by(() => {
    if (mistakes) {
      const lines = mistakes.wrong.map(
        ({ row, wouldScore }) =>
          `Guess ${row + 1} should have got “${answerText(wouldScore, table.wording)}”.`,
      );
      return `Easily done! Your number is ${mistakes.secret}. ${lines.join(' ')}`;
    }
    if (move.value?.kind === 'solved')
      return `I got it in ${counted(rows.length, 'guess', 'guesses')}! Your number is ${rows.at(-1)?.guess}.`;
    if (move.value?.kind === 'impossible')
      return 'Hmm, those answers cannot all be true. What was your number?';
    const opening = `Think of ${shape.length} ${shape.secretRepeats ? '' : 'different '}digits. `;
    return `${rows.length === 0 ? opening : ''}${move.value ? `Is it ${move.value.guess}?` : ''}`;
  });

  function setRows(changed: Row[]): void {
    [problem, typed] = ['', ''];
    table.setReverse({ rules, rows: changed });
  }

  function answer(score: Score): void {
    if (move.current?.kind !== 'guess') return;
    setRows([...rows, { guess: move.current.guess, score }]);
    if (score.inPlace === shape.length) play('won');
    else table.soundAnswer(score);
  }

  function tellSecret(): void {
    const secret = readSecret(typed, rules);
    problem = secret.ok ? '' : secret.problem;
    if (secret.ok)
      told = { about: reverse, secret: secret.value, wrong: findWrongAnswers(rows, secret.value) };
  }
</script>

<Panel id={table.id}>
  {#snippet tools()}
    <Tool
      label="Undo answer"
      icon={Undo}
      unavailable={rows.length === 0}
      onclick={() => setRows(rows.slice(0, -1))}
    />
    <Tool label="Let me guess" icon={User} onclick={() => table.setReverse(null)} />
  {/snippet}
  <Board
    {rules}
    {rows}
    wording={table.wording}
    lit={mistakes?.wrong.map(({ row }) => row)}
    controlsWidth={20.5}
    celebrates={move.value?.kind === 'solved'}
    onrules={(changed) => table.changeRules(changed)}
  >
    <h2>I'll guess yours</h2>
    {#if move.value?.kind === 'guess'}
      {#key move.value.guess}<div class="guess" aria-hidden="true">
          <Digits number={move.value.guess} fill="accent" turns />
        </div>{/key}
    {/if}
    <Status {status} {problem} />
    {#if move.value?.kind === 'guess'}
      {#key rulesName(rules)}
        <ScorePicker
          {rules}
          wording={table.wording}
          onanswer={answer}
          onproblem={(reason) => (problem = reason)}
        />
      {/key}
    {:else if move.value?.kind === 'impossible' && !mistakes}
      <Entry
        label="Your number"
        action="Check"
        {rules}
        value={typed}
        oninput={(value) => (typed = value)}
        onsubmit={tellSecret}
      />
    {:else if move.value}
      <Button primary icon={RotateCw} onclick={() => setRows([])} {@attach takeFocus}>
        New game
      </Button>
    {/if}
  </Board>
</Panel>

<style>
  h2 {
    font-size: var(--text-large);
    text-align: center;
  }

  .guess {
    text-align: center;
  }
</style>
