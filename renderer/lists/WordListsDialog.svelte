<script lang="ts">
  import ClipboardPaste from 'virtual:icon/clipboard-paste';
  import Copy from 'virtual:icon/copy';
  import Download from 'virtual:icon/download';
  import FolderOpen from 'virtual:icon/folder-open';
  import Pencil from 'virtual:icon/pencil';
  import TextCursor from 'virtual:icon/text-cursor-input';
  import Trash from 'virtual:icon/trash';
  import Undo from 'virtual:icon/undo-2';
  import { onMount } from 'svelte';
  import { WORD_GAME_IDS } from '../../shared/family/games';
  import { LISTS_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import ConfirmDialog from '../widgets/ConfirmDialog.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Problem from '../widgets/Problem.svelte';
  import Switch from '../widgets/Switch.svelte';
  import DeletedListsDialog from './DeletedListsDialog.svelte';
  import EditListDialog from './EditListDialog.svelte';
  import LanguageSelect from './LanguageSelect.svelte';
  import { ListActions } from './list-actions.svelte';
  import ListPicker from './ListPicker.svelte';
  import NewListDialog from './NewListDialog.svelte';
  import RenameListDialog from './RenameListDialog.svelte';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  const app = useApp();
  const { t, lists, listImport } = app;
  const listActions = new ListActions(app);
  let open = $state<'new' | 'rename' | 'bin'>();
  const close = (): void => (open = undefined);

  const list = $derived(listActions.selected);

  onMount(() => {
    void listActions.refresh();
    return listImport.takeDrops(() => ({ onkept: listActions.added }));
  });
</script>

<Dialog title={t('lists.title')} help={LISTS_HELP} wide {onclose}>
  <ListPicker value={list?.id} onchange={(id) => (listActions.selectedId = id)}>
    {#if list}
      <h3 class="anywhere">{list.name}</h3>
      <p class="note">
        {t('lists.measures', { size: list.size, longest: list.longest })}
        {list.builtIn ? t('lists.isBuiltIn') : ''}
      </p>
      <div class="row">
        {#if !list.builtIn}
          <Button icon={Pencil} onclick={() => listActions.edit(list)}>{t('common.edit')}</Button>
          <Button icon={TextCursor} onclick={() => (open = 'rename')}>
            {t('lists.rename')}
          </Button>
        {/if}
        <Button icon={Copy} onclick={() => listActions.copy(list)}>{t('lists.copy')}</Button>
        <Button icon={Download} onclick={() => listActions.export(list)}>
          {t('lists.export')}
        </Button>
        {#if !list.builtIn}<Button icon={Trash} onclick={() => listActions.askToRemove(list)}>
            {t('lists.delete')}
          </Button>{/if}
      </div>
      {#if !list.builtIn}
        <LanguageSelect
          value={list.language}
          onchange={(language) => listActions.setLanguage(list, language)}
        />
      {/if}
      <Switch
        label={t('lists.accents')}
        about={t('lists.accents.about')}
        checked={list.separateAccents}
        onchange={(on) => listActions.separateAccents(list, on)}
      />
      <strong>{t('lists.playIn')}</strong>
      <div class="row">
        {#each WORD_GAME_IDS as game (game)}
          <span style:--accent={app.accentOf(game)}>
            <Button primary onclick={() => lists.playIn(game, list)}>
              {t(`game.${game}.title`)}
            </Button>
          </span>
        {/each}
      </div>
    {/if}
  </ListPicker>
  <Problem problem={listActions.feedback.problem} />
  {#snippet actions()}
    <p role="status" class="grow anywhere">{t.text(listActions.feedback.news)}</p>
    {#if listActions.justRemoved}
      {const removed = $derived(listActions.justRemoved)}
      <Button icon={Undo} onclick={() => listActions.restore(removed)}>
        {t('lists.undoDelete')}
      </Button>
    {:else if listActions.removed.length > 0}
      <Button icon={Trash} onclick={() => (open = 'bin')}>{t('lists.bin')}</Button>
    {/if}
    <Button icon={ClipboardPaste} onclick={() => (open = 'new')}>{t('lists.new')}</Button>
    <Button icon={FolderOpen} onclick={() => listImport.open({ from: 'dialog' })}>
      {t('lists.open')}
    </Button>
  {/snippet}
</Dialog>

{#if open === 'bin'}
  <DeletedListsDialog
    lists={listActions.removed}
    onrestore={(removed) => listActions.restore(removed)}
    onerase={(removed) => listActions.erase(removed)}
    onclose={close}
  />
{/if}
{#if listActions.inUse}
  {const inUse = $derived(listActions.inUse)}
  <ConfirmDialog
    title={t('lists.delete.question', { name: inUse.list.name })}
    action={t('lists.delete')}
    keep={t('common.keep')}
    onconfirm={() => listActions.remove(inUse.list)}
    onclose={() => (listActions.inUse = undefined)}
  >
    {t('lists.usedBy', { names: inUse.names })}
  </ConfirmDialog>
{/if}
{#if open === 'rename' && list}
  <RenameListDialog
    name={list.name}
    onsave={(name) => listActions.rename(list, name)}
    onclose={close}
  />
{/if}
{#if open === 'new'}
  <NewListDialog onkept={listActions.added} onclose={close} />
{/if}
{#if listActions.editing}
  <EditListDialog
    {...listActions.editing}
    onsaved={listActions.saved}
    onclose={() => (listActions.editing = undefined)}
  />
{/if}

<style>
  .row {
    --button-padding: var(--space-2);
    font-size: var(--text-small);
  }

  [role='status'] {
    flex-basis: 10rem;
  }
</style>
