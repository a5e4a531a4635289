<script lang="ts">
  import Archive from 'virtual:icon/archive';
  import BookOpen from 'virtual:icon/book-open';
  import CalendarDays from 'virtual:icon/calendar-days';
  import ChartColumn from 'virtual:icon/chart-column';
  import PencilLine from 'virtual:icon/pencil-line';
  import { GAME_IDS } from '../../shared/games';
  import { run } from '../app/run.svelte';
  import Logo from '../art/Logo.svelte';
  import BackupDialog from '../backup/BackupDialog.svelte';
  import SpellingDialog from '../hangman/SpellingDialog.svelte';
  import LibraryDialog from '../lists/LibraryDialog.svelte';
  import DailyDialog from '../numbers/DailyDialog.svelte';
  import PlayerBar from '../players/PlayerBar.svelte';
  import ProgressDialog from '../progress/ProgressDialog.svelte';
  import Button from '../widgets/Button.svelte';
  import { onceShown } from '../widgets/frames';
  import GameCard from './GameCard.svelte';

  const EXTRAS = [
    { label: 'Puzzle of the day', icon: CalendarDays, Dialog: DailyDialog },
    { label: 'Spelling practice', icon: PencilLine, Dialog: SpellingDialog },
    { label: 'Word lists', icon: BookOpen, Dialog: LibraryDialog },
    { label: 'Progress', icon: ChartColumn, Dialog: ProgressDialog },
    { label: 'Backup', icon: Archive, Dialog: BackupDialog },
  ];

  let extra = $state.raw<(typeof EXTRAS)[number]>();

  // The pictures follow one a frame, so that Home shows and takes input without waiting.
  let cardsDrawn = $state(0);
  $effect(() => {
    const soon = cardsDrawn === 0 ? onceShown : requestAnimationFrame;
    if (cardsDrawn < GAME_IDS.length) soon(() => (cardsDrawn += 1));
  });
</script>

<main class="scrolls">
  <header class="row">
    <span class="logo"><Logo /></span>
    <h1>Guesswork</h1>
    <PlayerBar />
  </header>
  <ul class="games" aria-label="Games">
    {#each GAME_IDS as id, place (id)}
      <li>
        <GameCard
          {id}
          key={String(place + 1)}
          focused={id === run.lastGame}
          showsArt={place < cardsDrawn}
        />
      </li>
    {/each}
  </ul>
  <div class="row extras">
    {#each EXTRAS as choice (choice.label)}
      <Button icon={choice.icon} onclick={() => (extra = choice)}>{choice.label}</Button>
    {/each}
  </div>
</main>

{#if extra}<extra.Dialog onclose={() => (extra = undefined)} />{/if}

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    padding: var(--space-3) var(--space-5) var(--space-4);
  }

  .logo {
    width: 3.25rem;
    height: 3.25rem;
  }

  h1 {
    margin-right: var(--space-4);
    font-size: var(--text-huge);
  }

  .games {
    display: flex;
    flex: 1 0 auto;
    flex-wrap: wrap;
    gap: calc(var(--space-4) + var(--depth)) var(--space-4);
  }

  li {
    flex: 1 1 max(30%, 15rem);
  }

  /* The two number games share the first row, and the word games the second. */
  li:nth-child(-n + 2) {
    flex-basis: max(45%, 15rem);
  }

  .extras > :global(button) {
    flex: 1 1 auto;
  }
</style>
