<!-- @component Which list is on the page, which week of it, and when its test is. -->
<script lang="ts">
  import ArrowRight from 'virtual:icon/arrow-right';
  import { currentLists, sectionAfter, sectionOf } from '../../../shared/games/spelling/lists';
  import { listFor, type Background } from '../../../shared/games/spelling/opening';
  import type { Current } from '../../../shared/games/spelling/state';
  import type { WordChoice } from '../../../shared/words/types';
  import ListLanguage from '../../lists/ListLanguage.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import Select from '../../widgets/Select.svelte';
  import type { SpellingController } from './controller.svelte';
  import { titleOf } from './week-news';

  interface Props {
    controller: SpellingController;
    choice: WordChoice;
    background: Background | undefined;
  }

  let { controller, choice, background }: Props = $props();

  const MONDAY_FIRST = [1, 2, 3, 4, 5, 6, 0] as const;

  const { t } = useApp();

  const { save } = $derived(controller);
  const chosen = $derived(background && listFor(choice, background));
  const next = $derived(
    chosen && chosen.sections.length > 1 && sectionAfter(choice, chosen.sections),
  );
  const tabs = $derived(
    currentLists(save)
      .map(({ choice: value }) => ({ value, label: nameOf(value) }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  );
  const days = $derived<{ value: Current['testDay']; label: string }[]>([
    { value: null, label: t('spelling.noTestDay') },
    ...MONDAY_FIRST.map((value) => ({ value, label: t.weekday(value) })),
  ]);

  function nameOf(one: WordChoice): string {
    const list = background && listFor(one, background);
    return list ? titleOf(one, list, t) : t('spelling.words');
  }
</script>

<header class="row">
  <h2 class={tabs.length > 1 ? 'unseen' : 'anywhere'}>{nameOf(choice)}</h2>
  {#if tabs.length > 1}
    <div class="tabs">
      <Choice
        label={t('spelling.currentLists')}
        labelAt="nowhere"
        value={choice}
        options={tabs}
        onchange={(shown) => controller.play({ type: 'showList', choice: shown })}
      />
    </div>
  {/if}
  {#if chosen?.list.name}
    <ListLanguage id={choice.listId} language={chosen.alphabet.language} />
  {/if}
  <div class="day">
    <Select
      label={t('spelling.testDay')}
      value={save.testDay}
      options={days}
      onchange={(testDay) => controller.play({ type: 'setTestDay', testDay })}
    />
  </div>
  {#if next}
    <Button
      icon={ArrowRight}
      onclick={() =>
        controller.play({ type: 'chooseWords', choice: sectionOf(choice.listId, next) })}
    >
      <span class="anywhere">
        {t(choice.categories.length > 0 ? 'spelling.nextSection' : 'spelling.firstSection', {
          section: next,
        })}
      </span>
    </Button>
  {/if}
</header>

<style>
  header {
    justify-content: space-between;
    padding: var(--space-2) var(--space-3) var(--space-3) var(--space-4);
    border-bottom: var(--border);
    background: var(--accent-soft);
    font-size: var(--text-small);
  }

  h2 {
    flex: 1 1 12rem;
    font-size: var(--text-large);
  }

  .tabs {
    flex: 1 1 100%;
  }

  .day > :global(div) {
    grid-auto-flow: column;
    align-items: center;
    gap: var(--space-2);
  }
</style>
