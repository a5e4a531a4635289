<script lang="ts">
  import { untrack } from 'svelte';
  import { wholeList } from '../../../shared/words/types';
  import { useApp } from '../../state/app.svelte';
  import { SpellingController } from './controller.svelte';
  import GiveDialog from './GiveDialog.svelte';
  import NewWords from './NewWords.svelte';
  import PausedTest from './PausedTest.svelte';
  import RoundPlay from './RoundPlay.svelte';
  import RoundSummary from './RoundSummary.svelte';
  import SpellingHangman from './SpellingHangman.svelte';
  import WeekPage from './WeekPage.svelte';

  interface Props {
    id: 'spelling';
  }

  let { id }: Props = $props();

  const app = useApp();
  const controller = new SpellingController(app);

  const { view } = $derived(app.navigation.run);
  const { choice, hangman, test } = $derived(app.household.saveOf(id));
  const mode = $derived(
    view === 'practice' || view === 'test' || view === 'placing' ? view : undefined,
  );
  const round = $derived(mode && controller.save[mode]);

  // A form for a further list that was left must not stand in the way of this week's.
  $effect.pre(() =>
    untrack(() => {
      if (!choice && controller.save.others.length > 0) controller.backToList();
    }),
  );
</script>

{#if mode && round?.queue[0]}
  {#key round.id}<RoundPlay {controller} {mode} {round} word={round.queue[0]} />{/key}
{:else if mode && round}
  <RoundSummary {controller} {mode} {round} />
{:else if test && test.queue.length > 0}
  <PausedTest {controller} {test} />
{:else if !choice || view === 'new-words'}
  <NewWords {controller} />
{:else if view === 'hangman' && hangman}
  <SpellingHangman {controller} round={hangman} {choice} />
{:else}
  <WeekPage {controller} {choice} />
{/if}

{#if app.lists.handedIn}
  {const { id: listId, name } = $derived(app.lists.handedIn)}
  <GiveDialog choice={wholeList(listId)} {name} onclose={() => (app.lists.handedIn = undefined)} />
{/if}
