<!-- @component Where the player answers one of the computer's guesses. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { digitOf } from '../../../shared/controls/keys';
  import { answerMessage, bagelsWordMessage, type Wording } from '../../../shared/numbers/answers';
  import { shapeOf, type NumberRules } from '../../../shared/numbers/rules';
  import type { Score } from '../../../shared/numbers/score';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import { isForPanel } from '../../widgets/shortcuts';

  interface Props {
    rules: NumberRules;
    wording: Wording;
    /** Says whether the answer was taken. */
    onanswer: (score: Score) => boolean;
  }

  let { rules, wording, onanswer }: Props = $props();

  const { t } = useApp();

  const ROW_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

  /** The answers to the two questions, from the top. Neither ever changes the other. */
  let counts = $state<[number, number]>([0, 0]);
  let picker: HTMLElement;

  const isBagels = $derived(rules.game === 'bagels');
  const length = $derived(shapeOf(rules).length);
  const options = $derived(
    Array.from({ length: length + 1 }, (_, value) => ({ value, label: String(value) })),
  );
  const questions = $derived(
    isBagels
      ? [
          t('reverse.rightPlace', { word: bagelsWordMessage('in-place', wording.swapWords) }),
          t('reverse.wrongPlace', { word: bagelsWordMessage('misplaced', wording.swapWords) }),
        ]
      : [t('reverse.howManyRight'), t('reverse.howManyInPlace')],
  );
  // A Pico leaves out the digits in place, where "right" counts them in.
  const score = $derived(
    isBagels
      ? { right: counts[0] + counts[1], inPlace: counts[0] }
      : { right: counts[0], inPlace: counts[1] },
  );

  const groups = (): Element[] => [...picker.querySelectorAll('[role=radiogroup]')];

  function focusRow(row: number): void {
    groups()[row]?.querySelectorAll('input')[counts[row] ?? 0]?.focus();
  }

  function answer(event: SubmitEvent): void {
    event.preventDefault();
    if (onanswer(score)) counts = [0, 0];
    focusRow(0);
  }

  /** A digit answers a question and goes on to the other. Up and Down only go between them. */
  function onKey(event: KeyboardEvent): void {
    const row = groups().findIndex((group) => group.contains(document.activeElement));
    const [digit, step] = [Number(digitOf(event)), ROW_STEPS[event.key]];
    if (digit <= length && isForPanel(event)) {
      counts[Math.max(0, row)] = digit;
      focusRow(row === 1 ? 0 : 1);
    } else if (step && row >= 0) {
      event.preventDefault();
      focusRow(row + step);
    }
  }

  onMount(() => focusRow(0));
</script>

<svelte:window onkeydown={onKey} />

<!-- A form, so that Enter answers from wherever the keys have left the focus. -->
<form class="stack" bind:this={picker} onsubmit={answer}>
  {#each questions as label, row (row)}
    <Choice
      {label}
      value={counts[row] ?? 0}
      {options}
      onchange={(count) => (counts[row] = count)}
    />
  {/each}
  <Button primary type="submit">
    {t('reverse.answer', { answer: answerMessage(score, wording) })}
  </Button>
</form>

<style>
  .stack :global([role='radiogroup']) {
    gap: var(--space-1);
  }

  .stack :global(label) {
    padding: 0;
  }

  @container style(--rems-across < 45) {
    form {
      flex: 1 0 100%;
      flex-flow: row wrap;
      gap: var(--space-2);
    }

    form > :global(*) {
      flex: 1 1 45%;
    }
  }
</style>
