<!-- @component Where a number is typed, by keys or on the keypad. -->
<script lang="ts">
  import { digitOf } from '../../shared/controls/keys';
  import type { Shape } from '../../shared/numbers/rules';
  import type { Note } from '../../shared/numbers/schemas';
  import { takeFocus } from '../widgets/focus';
  import { isForPanel } from '../widgets/shortcuts';
  import Keypad from './Keypad.svelte';

  interface Props {
    label: string;
    action: string;
    shape: Shape;
    value: string;
    notes?: Note[];
    /** Keys that a hint speaks of. */
    lit?: string[];
    oninput: (value: string) => void;
    onsubmit: () => void;
    /** Up is -1 and Down is 1. */
    onstep?: (direction: number) => void;
  }

  let { label, action, shape, value, notes, lit, oninput, onsubmit, onstep }: Props = $props();

  const LONGEST = 24;
  const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

  // Each arrow key on Digits starts a new game, and must not throw the focus out of the choice.
  const isArrowingThroughDigits =
    document.querySelector('main [type=radio]:focus-visible') !== null;

  let input: HTMLInputElement;

  export function focus(): void {
    input.focus();
  }

  function replaceSelection(text: string, deleteBack = 0): void {
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    if (input.value.length + text.length > LONGEST) return;
    input.setRangeText(text, start === end ? Math.max(0, start - deleteBack) : start, end, 'end');
    oninput(input.value);
  }

  /** A full entry takes no more from the keypad, or the digits would run out of sight. */
  function pressDigit(digit: string): void {
    const hasSelection = input.selectionStart !== input.selectionEnd;
    const typed = input.value.match(/\p{Nd}/gu)?.length ?? 0;
    if (hasSelection || typed < shape.length) replaceSelection(digit);
  }

  function onKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step) onstep?.(step);
    if (step) event.preventDefault();
  }

  /** A digit typed anywhere on the panel lands in the entry, as 0 to 9 whatever the layout. */
  function onKeyAnywhere(event: KeyboardEvent): void {
    const digit = digitOf(event);
    if (!digit || event.isComposing || !isForPanel(event)) return;
    focus();
    if (digit === event.key) return;
    event.preventDefault();
    replaceSelection(digit);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit();
  }
</script>

<svelte:window onkeydown={onKeyAnywhere} />

<form onsubmit={submit}>
  <input
    class="field"
    aria-label={label}
    dir="ltr"
    inputmode="none"
    autocomplete="off"
    maxlength={LONGEST}
    placeholder={'_'.repeat(shape.length)}
    bind:value={() => value, oninput}
    bind:this={input}
    onkeydown={onKey}
    {@attach !isArrowingThroughDigits && takeFocus}
  />
  <Keypad
    digits={shape.digits}
    {notes}
    {lit}
    {action}
    ondigit={pressDigit}
    ondelete={() => replaceSelection('', 1)}
  />
</form>

<style>
  form {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: var(--space-2);
  }

  input {
    flex: none;
    height: calc(1.3em + 2 * var(--line-width));
    padding-block: 0;
    padding-inline: 0.35em 0;
    font: 700 min(var(--text-huge), var(--controls-width) * 0.15) / 1.3 var(--font-tile);
    letter-spacing: 0.35em;
    text-align: center;
  }

  @container style(--rems-across < 45) {
    form {
      flex: 1 0 100%;
      flex-direction: row;
      align-items: center;
      order: 1;
    }

    input {
      width: 30vw;
      font-size: min(var(--text-title), 5vw);
      letter-spacing: 0.2em;
    }
  }
</style>
