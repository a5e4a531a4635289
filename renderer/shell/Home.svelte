<script lang="ts" module>
  import { Lazy } from '../widgets/lazy.svelte';

  const DAILY = new Lazy(() => import('../games/numbers/DailyDialog.svelte'));
  const LISTS = new Lazy(() => import('../lists/WordListsDialog.svelte'));
  const PROGRESS = new Lazy(() => import('../family/ProgressDialog.svelte'));
</script>

<script lang="ts">
  import ArrowLeft from 'virtual:icon/arrow-left';
  import BookOpen from 'virtual:icon/book-open';
  import CalendarDays from 'virtual:icon/calendar-days';
  import ChartColumn from 'virtual:icon/chart-column';
  import { CARD_IDS, isWordGame, type GameId } from '../../shared/family/games';
  import Logo from '../art/Logo.svelte';
  import PlayerBar from '../family/PlayerBar.svelte';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import { arrowKeys } from '../widgets/menu';
  import OnDemand from '../widgets/OnDemand.svelte';
  import Picture from '../widgets/Picture.svelte';
  import EarlyCards from './EarlyCards.svelte';
  import GameCard from './GameCard.svelte';

  interface Props {
    isShown: boolean;
  }

  let { isShown }: Props = $props();

  const { t, household, navigation } = useApp();

  const EXTRAS = [
    { label: 'daily.title', icon: CalendarDays, dialog: DAILY },
    { label: 'lists.title', icon: BookOpen, dialog: LISTS },
    { label: 'progress.title', icon: ChartColumn, dialog: PROGRESS },
  ] as const;

  // Numbers in one row and words in the next. A number game whose key comes after the words' stands
  // at the end of both rows, so that the keys still read in order.
  const WORDS = CARD_IDS.filter(isWordGame);
  const FIRST_NUMBERS = CARD_IDS.slice(0, CARD_IDS.findIndex(isWordGame));
  const LATER_NUMBERS = CARD_IDS.slice(FIRST_NUMBERS.length).filter((id) => !isWordGame(id));

  let extra = $state.raw<(typeof EXTRAS)[number]>();
  /** The Early reader for whom all the games were brought out. */
  let allFor = $state<string>();

  const { id: playerId, level } = $derived(household.player);
  const showsAll = $derived(level !== 'early' || allFor === playerId);

  $effect.pre(() => {
    if (allFor !== playerId) allFor = undefined;
  });
  $effect.pre(() => {
    if (!isShown) extra = undefined;
  });
</script>

{#snippet cards(ids: GameId[])}
  {#each ids as id (id)}
    <li role="none" style:--across={ids.length}>
      <GameCard
        {id}
        key={String(CARD_IDS.indexOf(id) + 1)}
        focused={isShown && id === navigation.lastGame}
      />
    </li>
  {/each}
{/snippet}

<main class="scrolls">
  <header class="row">
    {#if level === 'early' && showsAll}
      <span class="back">
        <Button
          primary
          icon={ArrowLeft}
          aria-label={t('home.pictures')}
          title={t('home.pictures')}
          onclick={() => (allFor = undefined)}
        >
          <Picture emoji="🐱" />
        </Button>
      </span>
    {:else}
      <span class="logo"><Logo /></span>
    {/if}
    <h1>{t('home.title')}</h1>
    {#if isShown}<PlayerBar />{/if}
  </header>
  {#if showsAll}
    <div class="games" role="menu" {@attach arrowKeys} aria-label={t('home.games')}>
      <ul role="none" style:--across={WORDS.length}>
        {@render cards(FIRST_NUMBERS)}{@render cards(WORDS)}
      </ul>
      <ul role="none" style:--across={LATER_NUMBERS.length}>{@render cards(LATER_NUMBERS)}</ul>
    </div>
    <div class="row extras">
      {#each EXTRAS as choice (choice.label)}
        <Button icon={choice.icon} onclick={() => (extra = choice)}>{t(choice.label)}</Button>
      {/each}
    </div>
  {:else}
    <EarlyCards {isShown} onall={() => (allFor = playerId)} />
  {/if}
</main>

{#if extra}<OnDemand part={extra.dialog} props={{ onclose: () => (extra = undefined) }} />{/if}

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

  .back {
    font-size: var(--text-title);
  }

  h1 {
    margin-inline-end: var(--space-4);
    font-size: var(--text-huge);
  }

  .games,
  ul {
    display: flex;
    flex: 1 0 auto;
    flex-wrap: wrap;
    gap: calc(var(--space-4) + var(--depth)) var(--space-3);
  }

  ul {
    flex: var(--across) 1 calc(var(--across) * (9rem + var(--space-3)) - var(--space-3));
  }

  li {
    flex: 1 1 max(100% / var(--across) - var(--space-3), 9rem);
  }

  .extras > :global(button) {
    flex: 1 1 12rem;
  }
</style>
