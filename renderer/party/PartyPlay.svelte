<script lang="ts">
  import Flag from 'virtual:icon/flag';
  import Trophy from 'virtual:icon/trophy';
  import WholeWord from 'virtual:icon/whole-word';
  import { onMount } from 'svelte';
  import { guessLetter, hasClue, roundOutcome } from '../../shared/hangman/round';
  import {
    awaitNextWord,
    isOver,
    roundNumber,
    setterOf,
    startWord,
  } from '../../shared/party/match';
  import type { Match } from '../../shared/party/state';
  import { household } from '../app/household.svelte';
  import Clue from '../hangman/Clue.svelte';
  import Helps from '../hangman/Helps.svelte';
  import Stage from '../hangman/Stage.svelte';
  import Button from '../widgets/Button.svelte';
  import ConfirmDialog from '../widgets/ConfirmDialog.svelte';
  import { takeFocus } from '../widgets/focus';
  import { Lagging } from '../widgets/lagging.svelte';
  import Panel from '../widgets/Panel.svelte';
  import Tool from '../widgets/Tool.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import SetWord from './SetWord.svelte';
  import { PartyTable, headline, nameAt } from './table.svelte';
  import WholeWordDialog from './WholeWordDialog.svelte';

  interface Props {
    match: Match;
  }

  let { match }: Props = $props();

  const table = new PartyTable();
  const { pause } = table;
  let open = $state<'whole word' | 'end'>();

  const round = $derived(match.word);
  // The scores and the turn answer a move a moment after the word does, but never outlast the word.
  const lagging = new Lagging(() => match);
  const settled = $derived(lagging.value.word?.drawn === round?.drawn ? lagging.value : match);
  const isPlaying = $derived(settled.word !== null && roundOutcome(settled.word) === 'playing');

  onMount(() => void (match.choice && !round && table.begin(match)));
</script>

<Panel id="party">
  {#snippet tools()}
    <strong class="well">Round {roundNumber(settled)} of {match.rounds}</strong>
    {#if !isOver(settled)}<Tool
        label="End the match"
        icon={Flag}
        onclick={() => (open = 'end')}
      />{/if}
  {/snippet}
  {#if round}
    {const { entry } = $derived(round.drawn)}
    {const showsClue = $derived(round.clueShown || !isPlaying || !match.choice)}
    <Stage
      scene={household.saves.party.scene}
      {round}
      lastMove={table.lastMove(match)}
      status={table.status(match)}
      onguess={(key) => table.make(match, guessLetter(round, key, false))}
    >
      <Scoreboard match={settled} />
      {#if isOver(settled) || (isPlaying && !(showsClue && entry.clue))}
        <h2 class="well">
          {#if isOver(settled)}<Trophy />{/if}
          <span class="anywhere">
            {headline(settled)}
          </span>
        </h2>
      {/if}
      <Clue {entry} showsPicture={showsClue} showsText={showsClue} />
      {#if isPlaying}
        <Helps
          offersClue={match.choice !== null && hasClue(round)}
          {showsClue}
          onclue={() => table.setMatch({ ...match, word: { ...round, clueShown: true } })}
        >
          <Button icon={WholeWord} onclick={() => (open = 'whole word')}>Try the whole word</Button>
        </Helps>
      {/if}
      {#snippet after()}
        {#if isOver(match)}
          <Button
            primary
            unavailable={pause.isOn}
            onclick={() => table.setMatch(null)}
            {@attach takeFocus}
          >
            New match
          </Button>
        {:else}
          <Button
            primary
            key="W"
            unavailable={pause.isOn}
            onclick={() => table.begin(awaitNextWord(match))}
            {@attach takeFocus}
          >
            Next word
          </Button>
        {/if}
      {/snippet}
    </Stage>
  {:else}
    <div class="waiting">
      {#if match.choice}
        <Button primary onclick={() => table.begin(match)} {@attach takeFocus}>Draw a word</Button>
      {:else}
        <SetWord
          setter={nameAt(match, setterOf(match))}
          onset={(drawn) => table.setMatch(startWord(match, drawn))}
        />
      {/if}
      <Scoreboard {match} />
    </div>
  {/if}
</Panel>

{#if open === 'whole word' && round}<WholeWordDialog
    {round}
    onmove={(move) => table.make(match, move)}
    onclose={() => (open = undefined)}
  />{/if}
{#if open === 'end'}
  <ConfirmDialog
    title="End this match?"
    action="End it"
    onconfirm={() => table.setMatch(null)}
    onclose={() => (open = undefined)}
  >
    Its scores will be gone. To finish it later instead, go Home: it will wait for you.
  </ConfirmDialog>
{/if}

<style>
  .waiting {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-4);
    margin-block: auto;
  }

  .waiting > :global(:first-child) {
    flex: 2 1 30rem;
  }

  .waiting > :global(:last-child) {
    flex: 1 1 16rem;
    flex-direction: column;
  }

  h2 {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    padding-block: var(--space-1);
    font-size: clamp(var(--text-body), 3.2vh, var(--text-huge));
    text-align: center;
  }
</style>
