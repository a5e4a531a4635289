<!-- @component Asks for this week's words, and whom they are for. -->
<script lang="ts">
  import GraduationCap from 'virtual:icon/graduation-cap';
  import BookOpen from 'virtual:icon/book-open';
  import FolderOpen from 'virtual:icon/folder-open';
  import { onMount } from 'svelte';
  import { message } from '../../../shared/base/message';
  import { currentLists } from '../../../shared/games/spelling/lists';
  import { displayName } from '../../../shared/players/names';
  import type { ListSummary } from '../../../shared/words/types';
  import PlayerPicker from '../../family/PlayerPicker.svelte';
  import ChooseWordsDialog from '../../lists/ChooseWordsDialog.svelte';
  import { NewList } from '../../lists/new-list.svelte';
  import NewListDetails from '../../lists/NewListDetails.svelte';
  import WordsField from '../../lists/WordsField.svelte';
  import Panel from '../../play/Panel.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import Problem from '../../widgets/Problem.svelte';
  import BeeSays from './BeeSays.svelte';
  import type { SpellingController } from './controller.svelte';
  import CourseDialog from './CourseDialog.svelte';

  interface Props {
    controller: SpellingController;
  }

  let { controller }: Props = $props();

  const app = useApp();
  const { t, household, lists, listImport, notices } = app;
  const offeredName = t('spelling.listName', { day: t.day(new Date()) });
  const list = new NewList(app, 'spelling', offeredName, give);
  const { draft } = list;

  let playerIds = $state([household.player.id]);
  let isChoosing = $state(false);
  let showsCourse = $state(false);

  function give({ id, name }: ListSummary): void {
    const ids = playerIds.length > 0 ? playerIds : [household.player.id];
    void lists.give({
      game: 'spelling',
      listId: id,
      playerIds: ids,
      ongiven: () => tell(name, ids),
    });
  }

  function tell(name: string, ids: string[]): void {
    controller.show(null);
    if (ids.includes(household.player.id)) return;
    const names = household.roster.players
      .filter((player) => ids.includes(player.id))
      .map(displayName);
    notices.news = message('spelling.given', { name, names });
  }

  function ifForSomeone(action: () => unknown): void {
    list.problem = playerIds.length > 0 ? undefined : message('spelling.forNobody');
    if (!list.problem) action();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    ifForSomeone(() => list.read());
  }

  onMount(() => listImport.takeDrops(() => list.wanted));
</script>

<Panel
  id="spelling"
  back={currentLists(controller.save).length > 0
    ? { label: t('command.back'), key: 'Esc', go: () => controller.backToList() }
    : undefined}
>
  {#snippet tools()}
    <strong class="note">{t('spelling.course.offer')}</strong>
    <Button icon={GraduationCap} onclick={() => (showsCourse = true)}>{t('builtIn.course')}</Button>
  {/snippet}
  <form onsubmit={submit}>
    <div class="card stack words">
      <WordsField
        label={t('spelling.words')}
        about={t('lists.pasteHow')}
        {draft}
        onlargepaste={(text) => ifForSomeone(() => list.read(text))}
      />
      <div class="row">
        <Button
          icon={FolderOpen}
          onclick={() => ifForSomeone(() => listImport.open({ from: 'dialog' }))}
        >
          {t('spelling.openFile')}
        </Button>
        <Button icon={BookOpen} onclick={() => (isChoosing = true)}>
          {t('spelling.chooseList')}
        </Button>
      </div>
    </div>
    <div class="stack beside">
      <BeeSays
        mood="happy"
        text={t(
          controller.save.choice || controller.save.others.length === 0
            ? 'spelling.askWords'
            : 'spelling.askMoreWords',
        )}
      />
      {#if household.roster.players.length > 1}
        <div class="scrolls players">
          <PlayerPicker label={t('spelling.forWhom')} bind:ids={playerIds} />
        </div>
      {/if}
      <NewListDetails {list} />
      <Problem problem={list.problem} />
      <Button primary type="submit">{t('spelling.useWords')}</Button>
    </div>
  </form>
</Panel>

{#if showsCourse}<CourseDialog {controller} onclose={() => (showsCourse = false)} />{/if}
{#if isChoosing}
  <ChooseWordsDialog
    game="spelling"
    ondone={() => controller.show(null)}
    onclose={() => (isChoosing = false)}
  />
{/if}

<style>
  form {
    display: flex;
    flex: 1 0 auto;
    flex-wrap: wrap;
    gap: var(--space-4);
  }

  .words {
    flex: 1 1 24rem;
    padding: var(--space-4);
  }

  .words > :global(:first-child) {
    flex: 1;
  }

  .beside {
    flex: 1 1 20rem;
  }

  .players {
    max-height: 30vh;
    padding: 0 var(--space-1) var(--space-2);
  }

  .beside > :global(button) {
    min-height: calc(4.5 * var(--unit));
    margin-top: auto;
    font-size: var(--text-title);
  }
</style>
