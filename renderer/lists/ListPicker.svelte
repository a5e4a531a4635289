<!-- @component The family's lists and one language's built-in ones, beside the details of the one picked. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { LOCALE_NAMES, type Locale } from '../../shared/languages/locales';
  import { builtInList, kindName, LIST_LOCALES, usualList } from '../../shared/words/built-in';
  import type { ListSummary } from '../../shared/words/types';
  import { useApp } from '../state/app.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Select from '../widgets/Select.svelte';

  interface Props {
    value: string | undefined;
    onchange: (id: string) => void;
    children: Snippet;
  }

  let { value, onchange, children }: Props = $props();

  const { t, lists: known } = useApp();

  const LANGUAGES = LIST_LOCALES.map((locale) => ({ value: locale, label: LOCALE_NAMES[locale] }));

  const picked = $derived(builtInList(value ?? null));
  const own = $derived(known.all?.filter(({ builtIn }) => !builtIn) ?? []);
  const builtIn = $derived(known.all?.filter(({ builtIn }) => builtIn) ?? []);

  // The lists' names go with the language on screen.
  $effect.pre(() => {
    const usual = builtInList(usualList('hangman', t.locale));
    untrack(() => {
      known.locale = (picked ?? usual)?.locale;
      void known.refresh();
    });
  });

  /** Picks a list of that language, so that what is played is always a list in view. */
  function showLanguage(locale: Locale): void {
    known.locale = locale;
    onchange(usualList(picked?.edition ?? 'children', locale));
    void known.refresh();
  }

  function nameOf({ id, name }: ListSummary): string {
    const list = builtInList(id);
    return list ? t.text(kindName(list)) : name;
  }
</script>

{#snippet choice(label: string, lists: ListSummary[], labelAt: 'above' | 'nowhere')}
  <Choice
    {label}
    {labelAt}
    value={value ?? ''}
    options={lists.map((list) => ({ value: list.id, label: nameOf(list) }))}
    {onchange}
  >
    {#snippet face(id, name)}
      <span class="grow anywhere">{name}</span>
      <span class="size">{t.number(known.find(id)?.size ?? 0)}</span>
    {/snippet}
  </Choice>
{/snippet}

<div class="picker">
  <div class="choices">
    {#if own.length > 0}
      <div class="lists scrolls">{@render choice(t('lists.own'), own, 'above')}</div>
    {/if}
    <div class="lists built-in stack">
      <Select
        label={t('lists.builtIn.language')}
        value={known.locale ?? t.locale}
        options={LANGUAGES}
        onchange={showLanguage}
      />
      {@render choice(t('lists.builtIn'), builtIn, 'nowhere')}
    </div>
  </div>
  <div class="stack details">{@render children()}</div>
</div>

<style>
  /* As tall for every list, so that the choices do not move under the pointer. */
  .picker {
    min-height: min(28rem, 100vh - 15rem);
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
  }

  .choices {
    display: flex;
    flex: 1 1 16rem;
    flex-direction: column;
    gap: var(--space-2);
    max-height: min(28rem, max(100vh - 15rem, 22rem));
  }

  .lists {
    padding: 0 var(--space-2) var(--space-2);
  }

  .built-in {
    flex: none;
  }

  .lists :global(label) {
    width: 100%;
  }

  .size {
    flex: none;
    font-size: var(--text-small);
  }

  .details {
    flex: 2 1 22rem;
  }
</style>
