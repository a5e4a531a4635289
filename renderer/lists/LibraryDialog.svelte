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
  import { GAMES, WORD_GAME_IDS } from '../../shared/games';
  import { counted } from '../../shared/text';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Problem from '../widgets/Problem.svelte';
  import Switch from '../widgets/Switch.svelte';
  import EditListDialog from './EditListDialog.svelte';
  import { Librarian } from './librarian.svelte';
  import { library } from './library.svelte';
  import { listImport } from './list-import.svelte';
  import ListPicker from './ListPicker.svelte';
  import PasteDialog from './PasteDialog.svelte';
  import { playIn } from './play-in';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  const librarian = new Librarian();
  let isPasting = $state(false);

  const list = $derived(librarian.selected);

  onMount(() => {
    void library.refresh();
    listImport.onDropped = librarian.added;
    return () => (listImport.onDropped = undefined);
  });
</script>

<Dialog title="Word lists" help="lists" wide {onclose}>
  <ListPicker value={list?.id} onchange={(id) => (librarian.selectedId = id)}>
    {#if list}
      <h3 class="anywhere">{list.name}</h3>
      <p class="note">
        {counted(list.size, 'word')}, up to {counted(list.longest, 'letter')} long.
        {list.builtIn ? 'It is built in: copy it to make changes.' : ''}
      </p>
      <div class="row">
        {#if !list.builtIn}
          <Button icon={Pencil} onclick={() => librarian.edit(list)}>Edit</Button>
          <Button icon={TextCursor} onclick={() => (librarian.editing = { list })}>Rename</Button>
        {/if}
        <Button icon={Copy} onclick={() => librarian.copy(list)}>Copy</Button>
        <Button icon={Download} onclick={() => librarian.export(list)}>Export…</Button>
        {#if !list.builtIn}<Button icon={Trash} onclick={() => librarian.remove(list)}>
            Delete
          </Button>{/if}
      </div>
      <Switch
        label="Accented letters are separate keys"
        about="E then no longer reveals É."
        checked={list.separateAccents}
        onchange={(on) => librarian.separateAccents(list, on)}
      />
      <strong>Play it in</strong>
      <div class="row">
        {#each WORD_GAME_IDS as game (game)}
          <span style:--accent="var(--{game})">
            <Button primary onclick={() => playIn(game, list)}>{GAMES[game].title}</Button>
          </span>
        {/each}
      </div>
    {/if}
  </ListPicker>
  <Problem text={librarian.feedback.problem} />
  {#snippet actions()}
    <p role="status" class="grow anywhere">{librarian.feedback.news}</p>
    {#if librarian.removed.length > 0}<Button icon={Undo} onclick={() => librarian.undoRemove()}>
        Undo delete
      </Button>{/if}
    <Button icon={ClipboardPaste} onclick={() => (isPasting = true)}>New list</Button>
    <Button icon={FolderOpen} onclick={() => listImport.open({ from: 'dialog' }, librarian.added)}>
      Open word list…
    </Button>
  {/snippet}
</Dialog>

{#if isPasting}
  <PasteDialog
    title="New list"
    label="Type or paste the words"
    action="Add"
    name="My words"
    onkept={librarian.added}
    onclose={() => (isPasting = false)}
  />
{/if}
{#if librarian.editing}
  {const { list, text } = $derived(librarian.editing)}
  <EditListDialog
    name={list.name}
    {text}
    onsave={(name, text) => librarian.save(list, name, text)}
    onclose={() => (librarian.editing = undefined)}
  />
{/if}

<style>
  [role='status'] {
    flex-basis: 10rem;
  }
</style>
