<script lang="ts">
  import Sliders from 'virtual:icon/sliders-horizontal';
  import Undo from 'virtual:icon/undo-2';
  import { percentage, wordsTried } from '../../shared/hangman/game';
  import { counted } from '../../shared/text';
  import { ask } from '../app/bridge';
  import { perform } from '../app/commands';
  import { isForPanel, pressShortcut } from '../app/keyboard';
  import NameDialog from '../players/NameDialog.svelte';
  import { settings } from '../settings/settings.svelte';
  import Button from '../widgets/Button.svelte';
  import { Fetched } from '../widgets/fetched.svelte';
  import { takeFocus } from '../widgets/focus';
  import MenuItem from '../widgets/MenuItem.svelte';
  import Panel from '../widgets/Panel.svelte';
  import Tool from '../widgets/Tool.svelte';
  import EraseDialog from './EraseDialog.svelte';
  import HangmanOptions from './HangmanOptions.svelte';
  import { menuChoices, type MenuKey } from './menu-choices';
  import Remark from './Remark.svelte';
  import { firstGame, type HangmanTable } from './table.svelte';
  import TopTenDialog from './TopTenDialog.svelte';
  import WordsCard from './WordsCard.svelte';
  import WordsTriedDialog from './WordsTriedDialog.svelte';

  interface Props {
    table: HangmanTable;
  }

  let { table }: Props = $props();

  let open = $state<'name' | 'tried' | 'top ten' | 'erase' | 'options'>();
  const close = (): void => (open = undefined);

  const { edition, news, save } = $derived(table);
  const score = $derived(typeof news === 'object' ? news : undefined);
  const topTen = new Fetched(() => ask('topTen', { edition }));
  const choices = $derived(menuChoices(save, topTen.value, settings.soundIsOn));
  const place = $derived((topTen.value?.entries.findIndex(({ id }) => id === score?.id) ?? -1) + 1);

  const status = $derived.by(() => {
    if (news === 'practised') return 'You have found every word you missed. Well done!';
    if (!score)
      return save.game
        ? 'Your game is paused. Press C to continue.'
        : 'Ready? Press A for a new game.';
    const figures = `${counted(score.tried, 'word')} tried, ${percentage(score.solved, score.tried)}% solved.`;
    return `Your score: ${figures}${place ? ` That is number ${place} in the Top Ten!` : ''}`;
  });

  const ACTIONS: Record<MenuKey, () => unknown> = {
    A: () => table.newGame(),
    B: () => (open = 'name'),
    C: () => table.show('game'),
    D: () => (open = 'tried'),
    E: () => (open = 'top ten'),
    F: () => (open = 'erase'),
    G: () => perform('help'),
    H: () => perform('sound'),
    I: () => ask('quit'),
  };

  function onKey(event: KeyboardEvent): void {
    const isOnControl = event.target instanceof HTMLButtonElement;
    if (event.key === 'Enter' && !isOnControl && isForPanel(event)) pressShortcut(event, 'A');
  }

  async function changeTopTen(change: 'eraseTopTen' | 'undoEraseTopTen'): Promise<void> {
    topTen.value = await ask(change, { edition });
  }
</script>

<svelte:window onkeydown={onKey} />

<Panel id={edition}>
  {#snippet tools()}
    {#if topTen.value?.erased.length}
      <Button icon={Undo} onclick={() => changeTopTen('undoEraseTopTen')}>
        Undo erasing the Top Ten
      </Button>
    {/if}
    <Tool label="Options" icon={Sliders} onclick={() => (open = 'options')} />
  {/snippet}
  <div class="menu">
    <section class="stack" aria-labelledby="options-menu">
      <h2 id="options-menu">Options Menu</h2>
      <div class="choices" aria-busy={topTen.isStale}>
        {#each choices as { key, label, needs } (key)}
          <MenuItem
            {key}
            {label}
            about={needs}
            primary={key === 'A'}
            unavailable={needs !== undefined}
            onclick={ACTIONS[key]}
            {@attach key === 'A' && takeFocus}
          />
        {/each}
      </div>
    </section>
    <div class="stack beside">
      <Remark
        {edition}
        mood={place || news === 'practised' ? 'won' : 'idle'}
        text={status}
        isStatus
      />
      <WordsCard {table} />
    </div>
  </div>
</Panel>

{#if firstGame.needsName}<NameDialog
    onnamed={() => table.newGame()}
    onclose={() => (firstGame.needsName = false)}
  />{/if}
{#if open === 'name'}<NameDialog onnamed={() => (table.news = undefined)} onclose={close} />{/if}
{#if open === 'tried'}<WordsTriedDialog words={wordsTried(save)} onclose={close} />{/if}
{#if open === 'top ten'}<TopTenDialog
    entries={topTen.value?.entries ?? []}
    newId={table.latestGameId}
    onclose={close}
  />{/if}
{#if open === 'erase'}<EraseDialog
    onerase={() => changeTopTen('eraseTopTen')}
    onclose={close}
  />{/if}
{#if open === 'options'}<HangmanOptions {edition} onclose={close} />{/if}

<style>
  .menu {
    display: flex;
    flex: 1 0 auto;
    flex-wrap: wrap;
    gap: var(--space-4);
  }

  section {
    flex: 1 1 29rem;
  }

  .beside {
    flex: 2 1 22rem;
  }

  h2 {
    font-size: var(--text-large);
  }

  .choices {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(max(13rem, 40%), 1fr));
    grid-auto-rows: 1fr;
    gap: var(--space-3);
  }

  .choices > :global(:first-child) {
    grid-column: 1 / -1;
    padding-inline: var(--space-5);
    font-size: var(--text-title);
  }
</style>
