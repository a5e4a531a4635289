<script lang="ts">
  import Delete from 'virtual:icon/delete';
  import { noteOn } from '../../shared/numbers/notes';
  import type { Note } from '../../shared/numbers/schemas';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import { keepFocus } from '../widgets/focus';
  import NotedDigit from './NotedDigit.svelte';

  interface Props {
    /** The digits that this game allows. */
    digits: string;
    notes?: Note[];
    lit?: string[];
    /** What the key that submits the form says, if there is to be one. */
    action?: string;
    ondigit: (digit: string) => void;
    ondelete: () => void;
  }

  let { digits, notes = [], lit = [], action, ondigit, ondelete }: Props = $props();

  const { t } = useApp();

  /** A safe with few digits has only their keys. */
  const isWhole = $derived(digits.length >= 9);
  const keys = $derived([...(isWhole ? '123456789' : digits)]);
  const rows = $derived(isWhole ? 3 : 2);
</script>

{#snippet key(digit: string)}
  <Button repeats unavailable={!digits.includes(digit)} onclick={() => ondigit(digit)}>
    <span class={['digit', { lit: lit.includes(digit) }]}>
      <NotedDigit {digit} says={noteOn(notes, digit, null)} />
    </span>
  </Button>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div role="group" aria-label={t('keys.keypad')} dir="ltr" onmousedown={keepFocus}>
  <div class="keys" style:--across={Math.ceil(keys.length / rows)} style:flex={rows}>
    {#each keys as digit (digit)}{@render key(digit)}{/each}
  </div>
  <div class="keys" style:--across={isWhole ? 3 : 2}>
    <Button icon={Delete} repeats aria-label={t('keys.delete')} onclick={ondelete} />
    {#if isWhole}{@render key('0')}{/if}
    {#if action}<Button primary type="submit">{action}</Button>{/if}
  </div>
</div>

<style>
  [role='group'] {
    --button-padding: 0;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: calc(var(--space-2) + 1px) var(--space-2);
    padding-bottom: var(--depth);
    font-size: min(var(--text-large), var(--controls-width, 100vw) * 0.09);
  }

  .keys {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--across), 1fr);
    gap: inherit;
  }

  .digit {
    border-radius: calc(var(--radius-small) / 2);
    font-size: 1.33em;
  }

  .lit {
    box-shadow: 0 0.12em 0 var(--ink);
    background: var(--accent-soft);
  }

  /* Two long rows, beside the entry. */
  @container style(--rems-across < 45) {
    [role='group'] {
      font-size: min(var(--text-large), var(--text-tight));
    }

    .keys {
      display: flex;
    }

    .keys > :global(button) {
      flex: 1 1 auto;
    }
  }
</style>
