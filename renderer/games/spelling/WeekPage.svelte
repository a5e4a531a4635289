<!-- @component This week's words, and the ways to work on them. -->
<script lang="ts">
  import ClipboardCheck from 'virtual:icon/clipboard-check';
  import Play from 'virtual:icon/play';
  import Plus from 'virtual:icon/plus';
  import Printer from 'virtual:icon/printer';
  import WholeWord from 'virtual:icon/whole-word';
  import { isUnfinished } from '../../../shared/games/spelling/opening';
  import type { Mode } from '../../../shared/games/spelling/state';
  import type { WordChoice } from '../../../shared/words/types';
  import CapitalsDialog from '../../lists/CapitalsDialog.svelte';
  import Panel from '../../play/Panel.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import { takeFocus } from '../../widgets/focus';
  import Problem from '../../widgets/Problem.svelte';
  import Tool from '../../widgets/Tool.svelte';
  import BeeSays from './BeeSays.svelte';
  import { fetchWeek, type SpellingController } from './controller.svelte';
  import ListTools from './ListTools.svelte';
  import SheetsDialog from './SheetsDialog.svelte';
  import Standings from './Standings.svelte';
  import { weekMessage } from './week-news';

  interface Props {
    controller: SpellingController;
    choice: WordChoice;
  }

  let { controller, choice }: Props = $props();

  const app = useApp();
  const { t, household, lists } = app;

  let isPrinting = $state(false);
  /** The question about capitals comes up by itself once. Put off, it comes back before a round. */
  let isPutOff = $state(false);

  // Asked again when the choice or any list changes.
  const fetched = new Fetched(
    () => (void [choice, lists.all], fetchWeek(app, household.player.id)),
  );
  const result = $derived(fetched.value === 'sealed' ? null : fetched.value);
  const problem = $derived(result?.ok === false ? result.problem : undefined);
  const { save } = $derived(controller);
  const week = $derived(result?.ok ? result.value : undefined);
  const isLearnt = $derived(week?.standings.every(({ status }) => status === 'learnt'));

  function open(mode: Mode): void {
    isPutOff = false;
    void controller.open(mode);
  }
</script>

<Panel id="spelling">
  {#snippet tools()}
    <Tool
      label={t('paper.title')}
      icon={Printer}
      unavailable={!week}
      onclick={() => (isPrinting = true)}
    />
    <Button icon={Plus} onclick={() => controller.show('new-words')}>
      {t('spelling.newWords')}
    </Button>
  {/snippet}
  <div class="page">
    <section class="card" aria-busy={fetched.isStale}>
      <ListTools {choice} chosen={week?.chosen} />
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
      <div class="scrolls" tabindex="0">
        {#if week}<Standings {week} />{/if}
        <Problem {problem} />
      </div>
    </section>
    <div class="stack beside">
      <BeeSays
        mood={isLearnt ? 'cheer' : 'happy'}
        text={week ? t.text(weekMessage(week, t)) : t('spelling.askWords')}
      />
      <Button
        primary
        icon={Play}
        unavailable={problem !== undefined}
        onclick={() => open('practice')}
        {@attach takeFocus}
      >
        {t(isUnfinished(save, 'practice') ? 'spelling.practiseOn' : 'spelling.practise')}
      </Button>
      <Button
        icon={ClipboardCheck}
        unavailable={problem !== undefined}
        onclick={() => open('test')}
      >
        {t('spelling.test')}
      </Button>
      <Button
        icon={WholeWord}
        unavailable={!week}
        onclick={() => week && controller.openHangman(week.chosen)}
      >
        {t('spelling.asHangman')}
      </Button>
    </div>
  </div>
</Panel>

{#if week?.chosen.capitals === null && !isPutOff}<CapitalsDialog
    chosen={week.chosen}
    onclose={() => (isPutOff = true)}
  />{/if}
{#if isPrinting && week}<SheetsDialog
    chosen={week.chosen}
    onclose={() => (isPrinting = false)}
  />{/if}

<style>
  .page {
    display: flex;
    flex: 1 0 auto;
    flex-wrap: wrap;
    gap: var(--space-4);
  }

  section {
    display: flex;
    flex: 3 1 30rem;
    flex-direction: column;
    overflow: hidden;
  }

  .scrolls {
    contain: size;
    flex: 1 0 12rem;
    padding: var(--space-2) var(--space-3);
    outline-offset: -6px;
  }

  .beside {
    --character: clamp(4.5 * var(--unit), 30vh - 7rem, 10rem);
    flex: 2 1 19rem;
  }

  .beside > :global(:first-child) {
    flex: 1;
  }

  .beside > :global(button) {
    min-height: calc(3.5 * var(--unit));
    font-size: var(--text-large);
  }

  .beside > :global(.primary) {
    min-height: calc(9 * var(--unit));
    font-size: calc(var(--text-title) * 1.2);
  }

  @container style(--rems-across < 32) {
    .beside > :global(.primary) {
      font-size: var(--text-title);
    }
  }
</style>
