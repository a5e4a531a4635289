<script lang="ts">
  import { message } from '../../../shared/base/message';
  import type { PuzzleResult } from '../../../shared/bridge/contract';
  import { codeOf, dailyPuzzle, type Puzzle } from '../../../shared/games/numbers/puzzle';
  import { NUMBER_GAME_IDS } from '../../../shared/numbers/rules';
  import PlayerName from '../../family/PlayerName.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import Tag from '../../widgets/Tag.svelte';
  import Verdict from '../../widgets/Verdict.svelte';
  import { playPuzzle } from './controller';
  import { TOGETHER_HELP } from './help';

  interface Props {
    ondone?: () => void;
    onclose: () => void;
  }

  let { onclose, ondone = onclose }: Props = $props();

  const app = useApp();
  const { t, ask, household } = app;

  const today = new Date();
  const puzzles = NUMBER_GAME_IDS.map((game) => dailyPuzzle(game, today));
  const results = new Fetched(() =>
    Promise.all(
      puzzles.map((puzzle) =>
        ask('puzzleResults', { game: puzzle.rules.game, code: codeOf(puzzle) }),
      ),
    ),
  );

  function play(puzzle: Puzzle): void {
    playPuzzle(app, puzzle);
    ondone();
  }
</script>

{#snippet outcome({ firstTry, guessesSoFar }: PuzzleResult)}
  {#if firstTry?.outcome === 'left'}
    <span class="note">{t('daily.left')}</span>
  {:else if firstTry}
    {const good = $derived(firstTry.outcome === 'won')}
    <Verdict
      {good}
      text={good ? t('common.guesses', { count: firstTry.effort ?? 0 }) : t('daily.notFound')}
    />
    {#if firstTry.helped}<Tag text={t('common.withHelp')} />{/if}
  {:else}
    <span class="note">{t('daily.unfinished', { count: guessesSoFar })}</span>
  {/if}
{/snippet}

<Dialog title={t('daily.title')} help={TOGETHER_HELP} {onclose}>
  <p>{t('daily.about', { day: t.day(today, 'full') })}</p>
  <table aria-label={t('daily.results')}>
    <thead>
      <tr>
        <th>{t('players.player')}</th>{#each NUMBER_GAME_IDS as game (game)}<th>
            {t(`game.${game}.title`)}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each household.roster.players as { id } (id)}
        <tr>
          <th scope="row"><PlayerName {id} /></th>
          {#each results.value ?? [] as column, place (place)}
            {const result = $derived(column.find(({ playerId }) => playerId === id))}
            <td>
              {#if result}{@render outcome(result)}{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#snippet actions()}
    {#each puzzles as puzzle (puzzle.rules.game)}
      <span style:--accent={app.accentOf(puzzle.rules.game)}>
        <Button primary onclick={() => play(puzzle)}>
          {t('daily.play', { game: message(`game.${puzzle.rules.game}.title`) })}
        </Button>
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
