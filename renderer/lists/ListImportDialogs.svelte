<!-- @component Takes a file dropped anywhere on the window, and shows each stage of opening a list. -->
<script lang="ts">
  import { isWordGame, type WordGameId } from '../../shared/family/games';
  import { LISTS_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { takeFocus } from '../widgets/focus';
  import { Lazy } from '../widgets/lazy.svelte';
  import OnDemand from '../widgets/OnDemand.svelte';
  import Problem from '../widgets/Problem.svelte';

  const PREVIEW = new Lazy(() => import('./preview/PreviewDialog.svelte'));
  const QUESTION = new Lazy(() => import('./ImportQuestion.svelte'));
  const CHOOSE_WORDS = new Lazy(() => import('./ChooseWordsDialog.svelte'));

  /** A load that is over sooner than this shows no progress, which would only flicker. */
  const PATIENCE_MS = 300;

  const { t, lists, listImport, navigation } = useApp();

  let isSlow = $state(false);
  let choosingFor = $state<WordGameId>();

  const isLoading = $derived(listImport.progress !== undefined);
  const screen = $derived(navigation.screen);

  $effect(() => {
    isSlow = false;
    const timer = isLoading ? setTimeout(() => (isSlow = true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  });

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) void listImport.drop(file);
  }

  function choose(game: WordGameId): void {
    listImport.problem = undefined;
    choosingFor = game;
  }
</script>

<svelte:window ondragover={onDrag} ondrop={onDrag} />

{#if listImport.preview}
  <OnDemand part={PREVIEW} props={{ preview: listImport.preview }} />
{/if}

{#if listImport.question}
  <OnDemand part={QUESTION} props={{ onclose: () => listImport.leaveQuestion() }} />
{/if}

{#if isLoading && isSlow}
  <Dialog title={t('lists.readingTitle')} onclose={() => listImport.cancel()}>
    <!-- An Enter that is meant for the game must not cancel the list that it was started with. -->
    <progress
      aria-label={t('lists.reading')}
      value={listImport.progress}
      tabindex="-1"
      {@attach listImport.isAwaited && takeFocus}
    ></progress>
    {#snippet actions()}<Button
        onclick={() => listImport.cancel()}
        {@attach !listImport.isAwaited && takeFocus}
      >
        {t('common.cancel')}
      </Button>{/snippet}
  </Dialog>
{/if}

{#if listImport.problem}
  <Dialog
    title={t('lists.refused')}
    help={LISTS_HELP}
    onclose={() => (listImport.problem = undefined)}
  >
    <Problem problem={listImport.problem} />
    <p>{t('lists.unharmed')}</p>
    {#snippet actions()}
      {#if isWordGame(screen)}<Button onclick={() => choose(screen)}>
          {t('choose.title')}
        </Button>{/if}
      <Button primary onclick={() => listImport.open({ from: 'dialog' })} {@attach takeFocus}>
        {t('lists.openAnother')}
      </Button>
    {/snippet}
  </Dialog>
{/if}

{#if choosingFor}
  <OnDemand
    part={CHOOSE_WORDS}
    props={{ game: choosingFor, onclose: () => (choosingFor = undefined) }}
  />
{/if}

{#if lists.refused}
  {const refused = $derived(lists.refused)}
  <OnDemand
    part={CHOOSE_WORDS}
    props={{
      game: refused.game,
      refused,
      ondone: refused.ongiven,
      onclose: () => (lists.refused = undefined),
    }}
  />
{/if}

<style>
  progress {
    width: 100%;
    height: var(--space-5);
  }
</style>
