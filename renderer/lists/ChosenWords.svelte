<!-- @component Says which words a game will use, with the buttons that change them. -->
<script lang="ts">
  import BookOpen from 'virtual:icon/book-open';
  import FolderOpen from 'virtual:icon/folder-open';
  import type { Snippet } from 'svelte';
  import type { WordGameId } from '../../shared/games';
  import { counted, figure } from '../../shared/text';
  import { ask } from '../app/bridge';
  import { household } from '../app/household.svelte';
  import Button from '../widgets/Button.svelte';
  import { Fetched } from '../widgets/fetched.svelte';
  import ChooseWordsDialog from './ChooseWordsDialog.svelte';
  import { listImport } from './list-import.svelte';

  interface Props {
    game: WordGameId;
    /** Further buttons. */
    children?: Snippet;
  }

  let { game, children }: Props = $props();

  let isChoosing = $state(false);

  const choice = $derived(household.saves[game].choice);
  const summary = new Fetched(() => ask('listSummary', { id: choice.listId }));
  const list = $derived(summary.value?.ok ? summary.value.value : undefined);
  const count = new Fetched(() => ask('countWords', choice));

  const sizeText = $derived.by(() => {
    if (!count.value?.ok) return count.value?.problem ?? '';
    const chosen = count.value.value;
    return list && chosen < list.size
      ? `${figure(chosen)} of ${counted(list.size, 'word')}`
      : counted(chosen, 'word');
  });
</script>

<div class="stack">
  <p class="anywhere" role="group" aria-label="Word list" aria-live="polite">
    <strong>{list?.name ?? 'Word list'}</strong>
    <span class="note">{sizeText}</span>
  </p>
  <div class="row">
    <Button icon={BookOpen} onclick={() => (isChoosing = true)}>Choose words</Button>
    <Button icon={FolderOpen} onclick={() => listImport.open({ from: 'dialog' })}>
      Open word list…
    </Button>
    {@render children?.()}
  </div>
</div>

{#if isChoosing}<ChooseWordsDialog {game} onclose={() => (isChoosing = false)} />{/if}

<style>
  .stack {
    gap: var(--space-2);
  }

  strong {
    margin-right: var(--space-1);
    font-size: var(--text-large);
  }

  .row {
    row-gap: var(--space-3);
    font-size: var(--text-small);
  }

  .row > :global(button) {
    flex: 1 1 40%;
  }
</style>
