<script lang="ts">
  import CircleHelp from 'virtual:icon/circle-question-mark';
  import DoorOpen from 'virtual:icon/door-open';
  import Eraser from 'virtual:icon/eraser';
  import ListChecks from 'virtual:icon/list-checks';
  import Play from 'virtual:icon/play';
  import Sliders from 'virtual:icon/sliders-horizontal';
  import StepForward from 'virtual:icon/step-forward';
  import Trophy from 'virtual:icon/trophy';
  import Undo from 'virtual:icon/undo-2';
  import UserPlus from 'virtual:icon/user-plus';
  import Volume from 'virtual:icon/volume-2';
  import { message, sentences } from '../../../shared/base/message';
  import { hasBegun, percentage, wordsTried } from '../../../shared/games/hangman/tally';
  import NameDialog from '../../family/NameDialog.svelte';
  import Panel from '../../play/Panel.svelte';
  import Remark from '../../play/Remark.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import ConfirmDialog from '../../widgets/ConfirmDialog.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import { arrowKeys, focusFirstItem } from '../../widgets/menu';
  import MenuItem from '../../widgets/MenuItem.svelte';
  import { clickShortcut, isForPanel } from '../../widgets/shortcuts';
  import Tool from '../../widgets/Tool.svelte';
  import type { HangmanController } from './controller.svelte';
  import EraseDialog from './EraseDialog.svelte';
  import FirstWordsButton from './FirstWordsButton.svelte';
  import HangmanOptions from './HangmanOptions.svelte';
  import { menuChoices, type MenuKey } from './menu-choices';
  import TopTenDialog from './TopTenDialog.svelte';
  import WordsCard from './WordsCard.svelte';
  import WordsTriedDialog from './WordsTriedDialog.svelte';

  interface Props {
    controller: HangmanController;
  }

  let { controller }: Props = $props();

  const { t, ask, dialogs, navigation, sound } = useApp();
  const ICONS = {
    A: Play,
    B: UserPlus,
    C: StepForward,
    D: ListChecks,
    E: Trophy,
    F: Eraser,
    G: CircleHelp,
    H: Volume,
    I: DoorOpen,
  };

  let open = $state<'new game' | 'name' | 'tried' | 'top ten' | 'erase' | 'options'>();
  const close = (): void => (open = undefined);

  const { edition, news, save } = $derived(controller);
  const score = $derived(typeof news === 'object' ? news : undefined);
  const topTen = new Fetched(() => ask('topTen', { edition }));
  const choices = $derived(menuChoices(save, topTen.value, sound.isOn));
  const place = $derived((topTen.value?.entries.findIndex(({ id }) => id === score?.id) ?? -1) + 1);

  const status = $derived.by(() => {
    if (news === 'practised') return message('menu.practised');
    if (!score) return message(save.game ? 'menu.paused' : 'menu.ready');
    const percent = t.percent(percentage(score.solved, score.tried));
    return sentences(
      message('menu.score', { count: score.tried, percent }),
      place ? message('menu.place', { place }) : undefined,
    );
  });

  const ACTIONS: Record<MenuKey, () => unknown> = {
    A: () => (hasBegun(save.game) ? (open = 'new game') : controller.newGame()),
    B: () => (open = 'name'),
    C: () => controller.show('game'),
    D: () => (open = 'tried'),
    E: () => (open = 'top ten'),
    F: () => (open = 'erase'),
    G: () => (dialogs.showsHelp = true),
    H: () => sound.toggle(),
    I: () => ask('quit'),
  };

  function onKey(event: KeyboardEvent): void {
    const isOnControl = event.target instanceof HTMLButtonElement;
    if (event.key === 'Enter' && !isOnControl && isForPanel(event)) clickShortcut(event, 'A');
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
        {t('erase.undo')}
      </Button>
    {/if}
    <Tool label={t('common.options')} icon={Sliders} onclick={() => (open = 'options')} />
  {/snippet}
  <div class="menu">
    <section class="stack" aria-labelledby="options-menu">
      <h2 id="options-menu">{t('menu.title')}</h2>
      <div
        class="choices"
        role="menu"
        aria-labelledby="options-menu"
        {@attach arrowKeys}
        {@attach focusFirstItem}
        aria-busy={topTen.isStale}
      >
        {#each choices as { key, label, needs } (key)}
          <MenuItem
            role="menuitem"
            {key}
            label={t.text(label)}
            about={t.text(needs)}
            icon={ICONS[key]}
            data-grave={key === 'F' || key === 'I' || undefined}
            data-before-letters={key === 'C' || undefined}
            primary={key === (hasBegun(save.game) ? 'C' : 'A')}
            unavailable={needs !== undefined}
            onclick={ACTIONS[key]}
          />
        {/each}
      </div>
    </section>
    <div class="stack beside">
      <Remark
        {edition}
        mood={place || news === 'practised' ? 'won' : 'idle'}
        text={t.text(status)}
        isStatus
      />
      {#if edition === 'children'}<FirstWordsButton
          onclick={() => navigation.show('first-words')}
        />{/if}
      <WordsCard {controller} />
    </div>
  </div>
</Panel>

{#if controller.needsName}<NameDialog
    mayPick
    onnamed={() => controller.newGame()}
    onclose={() => (controller.needsName = false)}
  />{/if}
{#if open === 'new game'}
  <ConfirmDialog
    title={t('menu.newGame.title')}
    action={t('menu.newGame.confirm')}
    keep={t('common.keep')}
    onconfirm={() => controller.newGame()}
    onclose={close}
  >
    {t('menu.newGame.warning')}
  </ConfirmDialog>
{/if}
{#if open === 'name'}<NameDialog mayPick onclose={close} />{/if}
{#if open === 'tried'}<WordsTriedDialog words={wordsTried(save)} onclose={close} />{/if}
{#if open === 'top ten'}<TopTenDialog
    entries={topTen.value?.entries ?? []}
    newId={controller.latestGameId}
    onclose={close}
  />{/if}
{#if open === 'erase'}<EraseDialog
    onerase={() => changeTopTen('eraseTopTen')}
    onclose={close}
  />{/if}
{#if open === 'options'}<HangmanOptions {controller} onclose={close} />{/if}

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

  .choices > :global(:first-child .words) {
    display: flex;
    flex-direction: row-reverse;
    align-items: center;
    justify-content: space-between;
  }

  .choices > :global(:first-child .icon) {
    font-size: inherit;
  }

  .choices > :global(:first-child) {
    grid-column: 1 / -1;
    padding-inline: var(--space-5);
    font-size: var(--text-title);
  }
</style>
