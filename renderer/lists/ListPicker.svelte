<!-- @component Every list with its size, beside the details of the one picked. -->
<script lang="ts">
  import Globe from 'virtual:icon/globe';
  import { untrack, type Snippet } from 'svelte';
  import { builtInList, isOfferedIn } from '../../shared/words/built-in';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import Choice from '../widgets/Choice.svelte';

  interface Props {
    value: string | undefined;
    onchange: (id: string) => void;
    children: Snippet;
  }

  let { value, onchange, children }: Props = $props();

  const { t, lists: known } = useApp();

  const groups = $derived(
    [
      { label: t('lists.own'), lists: known.all?.filter(({ builtIn }) => !builtIn) ?? [] },
      { label: t('lists.builtIn'), lists: known.all?.filter(({ builtIn }) => builtIn) ?? [] },
    ].filter(({ lists }) => lists.length > 0),
  );

  // The built-in lists and their names go with the language.
  $effect(() => {
    const { locale } = t;
    untrack(() => {
      const chosen = builtInList(value ?? null);
      known.hasOtherLanguages = chosen !== undefined && !isOfferedIn(chosen, locale);
      void known.refresh();
    });
  });
</script>

<div class="picker">
  <div class="choices">
    <div class="lists stack scrolls">
      {#each groups as { label, lists } (label)}
        <Choice
          {label}
          value={value ?? ''}
          options={lists.map(({ id, name }) => ({ value: id, label: name }))}
          {onchange}
        >
          {#snippet face(id, name)}
            <span class="grow anywhere">{name}</span>
            <span class="size">{t.number(known.find(id)?.size ?? 0)}</span>
          {/snippet}
        </Choice>
      {/each}
    </div>
    {#if !known.hasOtherLanguages}
      <Button icon={Globe} onclick={() => known.addOtherLanguages()}>
        {t('lists.otherLanguages')}
      </Button>
    {/if}
  </div>
  <div class="stack details">{@render children()}</div>
</div>

<style>
  .picker {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
  }

  .choices {
    display: grid;
    flex: 1 1 16rem;
    grid-template-rows: 1fr auto;
    gap: var(--space-2);
    height: min(28rem, 60vh);
  }

  .lists {
    padding: 0 var(--space-2) var(--space-2);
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
