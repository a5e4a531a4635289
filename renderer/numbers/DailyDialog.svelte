<script lang="ts">
  import type { NumberRecord } from '../../shared/family/records';
  import { GAMES } from '../../shared/games';
  import { codeOf, dailyPuzzle, type Puzzle } from '../../shared/numbers/puzzle';
  import { NUMBER_GAME_IDS } from '../../shared/numbers/rules';
  import { counted } from '../../shared/text';
  import { ask } from '../app/bridge';
  import { household } from '../app/household.svelte';
  import PlayerName from '../players/PlayerName.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { Fetched } from '../widgets/fetched.svelte';
  import Tag from '../widgets/Tag.svelte';
  import Verdict from '../widgets/Verdict.svelte';
  import { playPuzzle } from './puzzles';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  const today = new Date();
  const puzzles = NUMBER_GAME_IDS.map((game) => dailyPuzzle(game, today));
  const results = new Fetched(() =>
    Promise.all(puzzles.map((puzzle) => ask('puzzleResults', { code: codeOf(puzzle) }))),
  );

  function play(puzzle: Puzzle): void {
    playPuzzle(puzzle);
    onclose();
  }
</script>

{#snippet outcome(result: NumberRecord | null | undefined)}
  {#if result}
    {const good = $derived(result.outcome === 'won')}
    <Verdict {good} text={good ? counted(result.guesses, 'guess', 'guesses') : 'Not found'} />
    {#if result.helped}<Tag text="with help" />{/if}
  {:else}
    <span class="note">Not played yet</span>
  {/if}
{/snippet}

<Dialog title="Puzzle of the day" help="together" {onclose}>
  <p>
    {today.toLocaleDateString(undefined, { dateStyle: 'full' })}. Everyone gets the same two
    secrets, and your first go is the one that counts.
  </p>
  <table aria-label="Today's results">
    <thead>
      <tr>
        <th>Player</th>{#each NUMBER_GAME_IDS as game (game)}<th>{GAMES[game].title}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each household.roster.players as { id } (id)}
        <tr>
          <th scope="row"><PlayerName {id} /></th>
          {#each results.value ?? [] as column, place (place)}
            <td>{@render outcome(column.find(({ playerId }) => playerId === id)?.result)}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#snippet actions()}
    {#each puzzles as puzzle (puzzle.rules.game)}
      <span style:--accent="var(--{puzzle.rules.game})">
        <Button primary onclick={() => play(puzzle)}>Play {GAMES[puzzle.rules.game].title}</Button>
      </span>
    {/each}
  {/snippet}
</Dialog>

<style>
  thead th,
  td .note {
    white-space: nowrap;
  }
</style>
