<script lang="ts">
  import Delete from 'virtual:icon/delete';
  import { noteOn } from '../../../shared/numbers/notes';
  import type { Note } from '../../../shared/numbers/state';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { keepFocus } from '../../widgets/focus';
  import NotedDigit from './coach/NotedDigit.svelte';

  interface Props {
    /** The digits that this game allows. */
    digits: string;
    notes?: Note[];
    /** What the key that submits the form says, if there is to be one. */
    action?: string;
    ondigit: (digit: string) => void;
    ondelete: () => void;
  }

  let { digits, notes = [], action, ondigit, ondelete }: Props = $props();

  const { t } = useApp();
</script>

{#snippet key(digit: string)}
  <Button repeats unavailable={!digits.includes(digit)} onclick={() => ondigit(digit)}>
    <span class="digit"><NotedDigit {digit} says={noteOn(notes, digit, null)} /></span>
  </Button>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div role="group" aria-label={t('keys.keypad')} onmousedown={keepFocus}>
  {#each [...'123456789'] as digit (digit)}{@render key(digit)}{/each}
  <Button icon={Delete} repeats aria-label={t('keys.delete')} onclick={ondelete} />
  {@render key('0')}
  {#if action}<Button primary type="submit">{action}</Button>{/if}
</div>

<style>
  div {
    --button-padding: 0;
    display: grid;
    flex: 1;
    grid-template: repeat(4, 1fr) / repeat(3, 1fr);
    gap: calc(var(--space-2) + 1px) var(--space-2);
    padding-bottom: var(--depth);
    font-size: min(var(--text-large), var(--controls-width, 100vw) * 0.09);
  }

  .digit {
    font-size: 1.33em;
  }
</style>
