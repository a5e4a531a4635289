<script lang="ts">
  import ChartColumn from 'virtual:icon/chart-column-decreasing';
  import Flag from 'virtual:icon/flag';
  import Lightbulb from 'virtual:icon/lightbulb';
  import NotebookPen from 'virtual:icon/notebook-pen';
  import RotateCw from 'virtual:icon/rotate-cw';
  import Sliders from 'virtual:icon/sliders-horizontal';
  import Undo from 'virtual:icon/undo-2';
  import Users from 'virtual:icon/users';
  import { rulesText, statusText } from '../../shared/numbers/answers';
  import { outcomeOf, rowsOf } from '../../shared/numbers/game';
  import { markDigits } from '../../shared/numbers/score';
  import type { NumberGame } from '../../shared/numbers/state';
  import { counted } from '../../shared/text';
  import CardArt from '../art/CardArt.svelte';
  import HintStrip from '../coach/HintStrip.svelte';
  import { Hints } from '../coach/hints.svelte';
  import NotesPad from '../coach/NotesPad.svelte';
  import ReviewDialog from '../coach/ReviewDialog.svelte';
  import Button from '../widgets/Button.svelte';
  import { takeFocus } from '../widgets/focus';
  import { Afterwards, Lagging } from '../widgets/lagging.svelte';
  import Panel from '../widgets/Panel.svelte';
  import Tool from '../widgets/Tool.svelte';
  import Board from './Board.svelte';
  import Entry from './Entry.svelte';
  import { Guessing } from './guessing.svelte';
  import NumberOptions from './NumberOptions.svelte';
  import Secret from './Secret.svelte';
  import Status from './Status.svelte';
  import Strip from './Strip.svelte';
  import type { NumberTable } from './table.svelte';
  import TogetherDialog from './TogetherDialog.svelte';

  interface Props {
    table: NumberTable;
    game: NumberGame;
  }

  let { table, game }: Props = $props();

  const gameId = $derived(game.id);
  // Both start afresh with each game.
  const { guessing, hints } = $derived({
    gameId,
    guessing: new Guessing(table),
    hints: new Hints(table),
  });
  let entry = $state<Entry>();
  let open = $state<'options' | 'together' | 'review'>();
  let showsNotes = $state(false);

  const outcome = $derived(outcomeOf(game));
  const isPlaying = $derived(outcome === 'playing');
  // The last guess is shown first. Then the secret turns over, and the keypad makes way.
  const showsEnding = new Afterwards(() => !isPlaying);
  const status = new Lagging(() => statusText(game, table.wording));
  const { setAside, options } = $derived(table.save);
  const close = (): void => (open = undefined);

  function copyToEntry(guess: string): void {
    guessing.type(guess);
    entry?.focus();
  }
</script>

<Panel id={table.id}>
  {#snippet tools()}
    <Tool label="Hint" icon={Lightbulb} unavailable={!isPlaying} onclick={() => hints.next()} />
    <Tool
      label="Notes"
      icon={NotebookPen}
      aria-pressed={showsNotes}
      onclick={() => (showsNotes = !showsNotes)}
    />
    <Tool label="Play together" icon={Users} onclick={() => (open = 'together')} />
    <Tool label="Options" icon={Sliders} onclick={() => (open = 'options')} />
  {/snippet}
  <Board
    rules={game.rules}
    rows={rowsOf(game)}
    wording={table.wording}
    lit={guessing.doubt ? [guessing.doubt.row] : hints.current?.rows}
    marksOf={options.beginnerHelp ? (guess) => markDigits(game.secret, guess) : undefined}
    celebrates={outcome === 'won'}
    onrules={(rules) => table.changeRules(rules)}
    onpick={copyToEntry}
  >
    {#snippet strips()}
      {#if guessing.doubt}
        <Strip icon={Lightbulb} text={guessing.doubt.sentence}>
          <Button onclick={() => guessing.submit()}>Guess anyway</Button>
        </Strip>
      {:else if hints.current && isPlaying}
        <HintStrip
          {hints}
          hint={hints.current}
          onuse={copyToEntry}
          onclose={() => entry?.focus()}
        />
      {:else if setAside && (game.guesses.length === 0 || !isPlaying)}
        <Strip
          icon={Undo}
          text="Your old game is waiting: {counted(
            setAside.guesses.length,
            'guess',
            'guesses',
          )}, {rulesText(setAside.rules)}."
        >
          <Button onclick={() => table.goBack()}>Go back to it</Button>
        </Strip>
      {/if}
      {#if showsNotes}<NotesPad {game} onchange={(notes) => table.amend({ notes })} />{/if}
    {/snippet}
    <Secret {game} isFaceUp={showsEnding.value} />
    <Status status={status.value} problem={guessing.problem} />
    {#if !showsEnding.value}
      {#key gameId}<Entry
          label="Your guess"
          action="Guess"
          rules={game.rules}
          value={game.draft}
          notes={game.notes}
          oninput={(typed) => guessing.type(typed)}
          onsubmit={() => guessing.submit()}
          onstep={(direction) => guessing.recycle(direction)}
          bind:this={entry}
        />{/key}
      <Button icon={Flag} onclick={() => guessing.giveUp()}>Give up</Button>
    {:else}
      <div class="stack after">
        <Button
          primary
          icon={RotateCw}
          unavailable={guessing.pause.isOn}
          onclick={() => table.begin()}
          {@attach takeFocus}
        >
          New game
        </Button>
        {#if game.guesses.length > 0}
          <Button
            icon={ChartColumn}
            unavailable={guessing.pause.isOn}
            onclick={() => (open = 'review')}
          >
            Review
          </Button>
        {/if}
      </div>
      <div class="art card"><CardArt game={table.id} /></div>
    {/if}
  </Board>
</Panel>

{#if open === 'options'}<NumberOptions {table} onclose={close} />{/if}
{#if open === 'together'}<TogetherDialog {table} {game} onclose={close} />{/if}
{#if open === 'review'}<ReviewDialog {game} wording={table.wording} onclose={close} />{/if}

<style>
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
