<!-- @component Says which words a game will use, with the buttons that change them. -->
<script lang="ts">
  import BookOpen from 'virtual:icon/book-open';
  import FolderOpen from 'virtual:icon/folder-open';
  import type { Snippet } from 'svelte';
  import type { WordGameId } from '../../shared/family/games';
  import { listName } from '../../shared/words/list-names';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import { Fetched } from '../widgets/fetched.svelte';
  import ChooseWordsDialog from './ChooseWordsDialog.svelte';
  import ListLanguage from './ListLanguage.svelte';

  interface Props {
    game: WordGameId;

    /** Further buttons. */
    children?: Snippet;
  }

  let { game, children }: Props = $props();

  const app = useApp();
  const { t, ask, lists, listImport } = app;
  const choice = $derived(app.wordsFor(game));

  let isChoosing = $state(false);

  // Both are asked again whenever the lists have changed.
  const summary = new Fetched(() => (void lists.all, ask('listSummary', { id: choice.listId })));
  const list = $derived(summary.value?.ok ? summary.value.value : undefined);
  const count = new Fetched(() => (void lists.all, ask('countWords', choice)));

  const sizeText = $derived.by(() => {
    if (!count.value?.ok) return t.text(count.value?.problem);
    // With no word of the chosen lengths left in it, the whole list is played.
    const chosen = count.value.value || (list?.size ?? 0);
    return list && chosen < list.size
      ? t('lists.someWords', { chosen, size: list.size })
      : t('lists.size', { size: chosen });
  });
</script>

<div class="stack">
  <div class="chosen">
    <p class="anywhere grow" role="group" aria-label={t('lists.chosen')}>
      <strong>{list ? listName(list, t) : t('lists.chosen')}</strong>
      <span class="note">{sizeText}</span>
    </p>
    {#if list && !list.builtIn}<ListLanguage id={list.id} language={list.language} />{/if}
  </div>
  <div class="row">
    <Button icon={BookOpen} onclick={() => (isChoosing = true)}>{t('choose.title')}</Button>
    <Button icon={FolderOpen} onclick={() => listImport.open({ from: 'dialog' })}>
      {t('lists.open')}
    </Button>
    {@render children?.()}
  </div>
</div>

{#if isChoosing}<ChooseWordsDialog {game} onclose={() => (isChoosing = false)} />{/if}

<style>
  .stack {
    gap: var(--space-2);
  }

  .chosen {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .chosen > :global(button) {
    flex: none;
    font-size: var(--text-small);
  }

  strong {
    margin-inline-end: var(--space-1);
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
