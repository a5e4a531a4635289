<!-- @component Where the player answers one of the computer's guesses. -->
<script lang="ts">
  import { answerMessage, bagelsWordMessage, type Wording } from '../../../shared/numbers/answers';
  import { shapeOf, type NumberRules } from '../../../shared/numbers/rules';
  import type { Score } from '../../../shared/numbers/score';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import Choice from '../../widgets/Choice.svelte';

  interface Props {
    rules: NumberRules;
    wording: Wording;
    /** Says whether the answer was taken. */
    onanswer: (score: Score) => boolean;
  }

  let { rules, wording, onanswer }: Props = $props();

  const { t } = useApp();

  let loose = $state(0);
  let inPlace = $state(0);
  let picker: HTMLElement;

  const isBagels = $derived(rules.game === 'bagels');
  const length = $derived(shapeOf(rules).length);
  const options = $derived(
    Array.from({ length: length + 1 }, (_, value) => ({ value, label: String(value) })),
  );
  // A Pico leaves out the digits in place, where "right" counts them in.
  const score = $derived({ right: isBagels ? loose + inPlace : Math.max(loose, inPlace), inPlace });
  function answer(event: SubmitEvent): void {
    event.preventDefault();
    if (onanswer(score)) [loose, inPlace] = [0, 0];
  }

  function setRight(right: number): void {
    [loose, inPlace] = [right, Math.min(inPlace, right)];
  }

  $effect(() => picker.querySelector('input')?.focus());
</script>

<!-- A form, so that Enter answers from wherever the arrow keys have left the focus. -->
<form class="stack" bind:this={picker} onsubmit={answer}>
  {#if isBagels}
    <Choice
      label={t('reverse.rightPlace', { word: bagelsWordMessage('in-place', wording.swapWords) })}
      value={inPlace}
      {options}
      onchange={(count) => (inPlace = count)}
    />
    <Choice
      label={t('reverse.wrongPlace', { word: bagelsWordMessage('misplaced', wording.swapWords) })}
      value={loose}
      {options}
      onchange={(count) => (loose = count)}
    />
  {:else}
    <Choice label={t('reverse.howManyRight')} value={score.right} {options} onchange={setRight} />
    <Choice
      label={t('reverse.howManyInPlace')}
      value={inPlace}
      {options}
      onchange={(count) => (inPlace = count)}
    />
  {/if}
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
</style>
