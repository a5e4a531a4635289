<!-- @component All that a grown-up does with a list. -->
<script lang="ts">
  import Download from 'virtual:icon/download';
  import Archive from 'virtual:icon/archive';
  import BookOpen from 'virtual:icon/book-open';
  import ClipboardCheck from 'virtual:icon/clipboard-check';
  import CopyPlus from 'virtual:icon/copy-plus';
  import GraduationCap from 'virtual:icon/graduation-cap';
  import Mic from 'virtual:icon/mic';
  import Pencil from 'virtual:icon/pencil';
  import Plus from 'virtual:icon/plus';
  import Printer from 'virtual:icon/printer';
  import Users from 'virtual:icon/users';
  import WholeWord from 'virtual:icon/whole-word';
  import { message, sentences } from '../../../shared/base/message';
  import { currentLists, MOST_AT_ONCE } from '../../../shared/games/spelling/lists';
  import { listFor, type Background } from '../../../shared/games/spelling/opening';
  import type { ListSummary, WordChoice } from '../../../shared/words/types';
  import ChooseWordsDialog from '../../lists/ChooseWordsDialog.svelte';
  import EditListDialog from '../../lists/EditListDialog.svelte';
  import { useApp } from '../../state/app.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { Feedback } from '../../widgets/feedback.svelte';
  import { takeFocus } from '../../widgets/focus';
  import MenuItem from '../../widgets/MenuItem.svelte';
  import Problem from '../../widgets/Problem.svelte';
  import type { SpellingController } from './controller.svelte';
  import CourseDialog from './CourseDialog.svelte';
  import GiveDialog from './GiveDialog.svelte';
  import RecordDialog from './RecordDialog.svelte';
  import SheetsDialog from './SheetsDialog.svelte';
  import { titleOf } from './week-news';

  interface Props {
    controller: SpellingController;
    choice: WordChoice;
    background: Background | undefined;
    ontest: () => void;
    onclose: () => void;
  }

  let { controller, choice, background, ontest, onclose }: Props = $props();

  const { t, ask, household, lists } = useApp();
  const feedback = new Feedback();

  let open = $state<'record' | 'print' | 'give' | 'choose' | 'course'>();
  let editing = $state.raw<{ list: ListSummary; text: string }>();

  const chosen = $derived(background && listFor(choice, background));
  const count = $derived(currentLists(controller.save).length);

  function back(): void {
    open = editing = undefined;
  }

  function leaveFor(action: () => unknown): () => void {
    return () => {
      action();
      onclose();
    };
  }

  async function handOut(name: string): Promise<void> {
    feedback.report(await ask('handOutList', { choice, name }), (file) =>
      sentences(message('spelling.handedOut', { file }), message('spelling.noRecordings')),
    );
  }

  async function edit(): Promise<void> {
    const list = feedback.report(await ask('listSummary', { id: choice.listId }));
    const text = list && feedback.report(await lists.textToEdit(list));
    if (list && text !== undefined) editing = { list, text };
  }
</script>

<Dialog title={t('spelling.grownUps')} {onclose}>
  <div class="items">
    <MenuItem
      icon={Plus}
      label={t('spelling.newWords')}
      onclick={() => controller.show('new-words')}
      {@attach takeFocus}
    />
    {#if chosen}
      <MenuItem icon={Mic} label={t('recording.title')} onclick={() => (open = 'record')} />
      <MenuItem icon={ClipboardCheck} label={t('spelling.test')} onclick={leaveFor(ontest)} />
      {#if chosen.list.name}<MenuItem icon={Pencil} label={t('common.edit')} onclick={edit} />{/if}
      <MenuItem icon={Printer} label={t('paper.title')} onclick={() => (open = 'print')} />
      <MenuItem
        icon={WholeWord}
        label={t('spelling.asHangman')}
        onclick={() => controller.openHangman(chosen)}
      />
      <MenuItem
        icon={Download}
        label={t('spelling.handOut')}
        onclick={() => handOut(titleOf(choice, chosen, t))}
      />
      {#if household.roster.players.length > 1}<MenuItem
          icon={Users}
          label={t('spelling.give')}
          onclick={() => (open = 'give')}
        />{/if}
    {/if}
    <MenuItem icon={BookOpen} label={t('spelling.otherLists')} onclick={() => (open = 'choose')} />
    <MenuItem icon={GraduationCap} label={t('builtIn.course')} onclick={() => (open = 'course')} />
    {#if count < MOST_AT_ONCE}<MenuItem
        icon={CopyPlus}
        label={t('spelling.addList')}
        onclick={() => controller.play({ type: 'addList' })}
      />{/if}
    {#if count > 1}<MenuItem
        icon={Archive}
        label={t('spelling.putAway')}
        onclick={leaveFor(() => controller.play({ type: 'putAway' }))}
      />{/if}
  </div>
  <Problem problem={feedback.problem} />
  <p role="status" class={['anywhere', { well: feedback.news }]}>{t.text(feedback.news)}</p>
</Dialog>

{#if editing}
  <EditListDialog {...editing} onsaved={onclose} onclose={back} />
{:else if open === 'record' && chosen}
  <RecordDialog {chosen} ondone={onclose} onclose={back} />
{:else if open === 'print' && chosen}
  <SheetsDialog {chosen} {background} onclose={back} />
{:else if open === 'give' && chosen}
  <GiveDialog {choice} name={titleOf(choice, chosen, t)} ondone={onclose} onclose={back} />
{:else if open === 'choose'}
  <ChooseWordsDialog game="spelling" ondone={onclose} onclose={back} />
{:else if open === 'course'}
  <CourseDialog {controller} ondone={onclose} onclose={back} />
{/if}

<style>
  .items {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
    gap: var(--space-3);
  }
</style>
