<script lang="ts">
  import Lightbulb from 'virtual:icon/lightbulb';
  import SpeechIcon from 'virtual:icon/speech';
  import { percentage, solvedCount, type Track } from '../../shared/hangman/game';
  import { GREETINGS } from '../../shared/hangman/remarks';
  import {
    guessLetter,
    hasClue,
    roundOutcome,
    roundText,
    showLetter,
    type Move,
  } from '../../shared/hangman/round';
  import type { HangmanGame } from '../../shared/hangman/state';
  import { perform } from '../app/commands';
  import { settings } from '../settings/settings.svelte';
  import { Speech } from '../sound/speech.svelte';
  import Button from '../widgets/Button.svelte';
  import { takeFocus } from '../widgets/focus';
  import { Afterwards, Lagging } from '../widgets/lagging.svelte';
  import Panel from '../widgets/Panel.svelte';
  import { Pause } from '../widgets/pause.svelte';
  import Problem from '../widgets/Problem.svelte';
  import Clue from './Clue.svelte';
  import Helps from './Helps.svelte';
  import Remark from './Remark.svelte';
  import { soundMove } from './sound-move';
  import Stage from './Stage.svelte';
  import type { HangmanTable } from './table.svelte';

  interface Props {
    table: HangmanTable;
    track: Track;
    game: HangmanGame;
  }

  let { table, track, game }: Props = $props();

  const pause = new Pause();
  const speech = new Speech();
  let move = $state.raw<Move>();
  let problem = $state('');

  const { round } = $derived(game);
  // The score and the bird answer a move a moment after the word does.
  const lagging = new Lagging(() => game);
  const { tried, remark, round: settled } = $derived(lagging.value);
  const { entry } = $derived(round.drawn);
  const isOver = $derived(roundOutcome(round) !== 'playing');
  const lastMove = $derived(move?.round.drawn === round.drawn ? move : undefined);
  const showsEnding = new Afterwards(() => isOver);
  const showsClue = $derived(hasClue(round) && (round.clueShown || showsEnding.value));
  // A child who cannot read the word Clue still gets the picture.
  const showsPicture = $derived(showsClue || table.edition === 'children');

  function make(made: Move | null): void {
    if (!made) return;
    [move, problem] = [made, ''];
    table.move(track, made);
    soundMove(made);
    if (roundOutcome(made.round) !== 'playing') pause.start();
  }

  function revealLetter(): void {
    const shown = showLetter(round, Math.random);
    if (shown.ok) make(shown.value);
    else problem = shown.problem;
  }

  function sayWord(): void {
    if (!isOver) table.amend(track, { helped: true });
    speech.say(entry.word, game.choice?.listId, settings.stored.volume);
  }
</script>

<Panel id={table.edition} back={{ label: 'Pause', key: 'Esc', go: () => table.show(null) }}>
  {#snippet tools()}
    <p class="row tally" role="group" aria-label="Score">
      {#if track === 'practice'}<strong>Practice</strong>{/if}
      <span class="well">Words tried <strong>{tried.length}</strong></span>
      <span class="well">
        Solved <strong>{percentage(solvedCount(tried), tried.length)}%</strong>
      </span>
    </p>
  {/snippet}
  <Stage
    scene={table.save.scene}
    {round}
    {lastMove}
    status={roundText(round, lastMove)}
    onguess={(key) => make(guessLetter(round, key, table.save.forgiveRepeats))}
  >
    <div class={{ alone: !showsClue && !(showsPicture && entry.picture) }}>
      <Remark
        edition={table.edition}
        mood={remark?.mood ?? 'idle'}
        beat={settled.found.length + settled.missed.length}
        text={remark?.text ?? GREETINGS[table.edition]}
      />
    </div>
    <Clue {entry} {showsPicture} showsText={showsClue} />
    <Problem text={problem} />
    <Helps
      offersClue={hasClue(round)}
      {showsClue}
      onclue={() => table.amend(track, { clueShown: true })}
    >
      <Button icon={Lightbulb} unavailable={isOver} title="Costs one miss" onclick={revealLetter}>
        Show a letter
      </Button>
      {#if speech.isAvailable}<Button icon={SpeechIcon} onclick={sayWord}>Say it</Button>{/if}
    </Helps>
    {#snippet after()}
      <Button
        primary
        key="W"
        unavailable={pause.isOn}
        onclick={() => table.nextWord()}
        {@attach takeFocus}
      >
        Next word
      </Button>
      <Button key="M" unavailable={pause.isOn} onclick={() => table.end(track)}>Menu</Button>
      <Button key="S" unavailable={pause.isOn} onclick={() => perform('sound')}>
        Turn sound {settings.soundIsOn ? 'off' : 'on'}
      </Button>
    {/snippet}
  </Stage>
</Panel>

<style>
  .tally .well {
    padding-block: var(--space-2);
  }

  .tally strong {
    font-size: var(--text-large);
  }

  .alone {
    --bird: calc(11 * var(--unit) / var(--text-scale));
    margin-block: auto;
  }
</style>
