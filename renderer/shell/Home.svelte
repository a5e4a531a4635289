<script lang="ts">
  import Archive from 'virtual:icon/archive';
  import BookOpen from 'virtual:icon/book-open';
  import CalendarDays from 'virtual:icon/calendar-days';
  import ChartColumn from 'virtual:icon/chart-column';
  import { GAME_IDS } from '../../shared/games';
  import Logo from '../art/Logo.svelte';
  import BackupDialog from '../family/BackupDialog.svelte';
  import PlayerBar from '../family/PlayerBar.svelte';
  import ProgressDialog from '../family/ProgressDialog.svelte';
  import DailyDialog from '../games/numbers/DailyDialog.svelte';
  import WordListsDialog from '../lists/WordListsDialog.svelte';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import { arrowKeys } from '../widgets/menu';
  import GameCard from './GameCard.svelte';

  const { t, navigation } = useApp();

  const EXTRAS = [
    { label: 'daily.title', icon: CalendarDays, Dialog: DailyDialog },

    { label: 'lists.title', icon: BookOpen, Dialog: WordListsDialog },
    { label: 'progress.title', icon: ChartColumn, Dialog: ProgressDialog },
    { label: 'backup.title', icon: Archive, Dialog: BackupDialog },
  ] as const;

  let extra = $state.raw<(typeof EXTRAS)[number]>();
</script>

<main class="scrolls">
  <header class="row">
    <span class="logo"><Logo /></span>
    <h1>{t('home.title')}</h1>
    <PlayerBar />
  </header>
  <ul class="games" role="menu" {@attach arrowKeys} aria-label={t('home.games')}>
    {#each GAME_IDS as id, place (id)}
      <li role="none">
        <GameCard {id} key={String(place + 1)} focused={id === navigation.lastGame} />
      </li>
    {/each}
  </ul>
  <div class="row extras">
    {#each EXTRAS as choice (choice.label)}
      <Button icon={choice.icon} onclick={() => (extra = choice)}>{t(choice.label)}</Button>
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
    margin-inline-end: var(--space-4);
    font-size: var(--text-huge);
  }

  .games {
    display: flex;
    flex: 1 0 auto;
    flex-wrap: wrap;
    gap: calc(var(--space-4) + var(--depth)) var(--space-4);
  }

  li {
    flex: 1 1 max(22%, 11rem);
  }

  /* The two number games share the first row, and the word games the second. */
  li:nth-child(-n + 2) {
    flex-basis: max(45%, 15rem);
  }

  .extras > :global(button) {
    flex: 1 1 auto;
  }
</style>
