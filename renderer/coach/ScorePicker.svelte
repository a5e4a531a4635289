<!-- @component Where the player answers one of the computer's guesses. -->
<script lang="ts">
  import { possibleScores } from '../../shared/coach/possible-scores';
  import { answerText, bagelsWord, type Wording } from '../../shared/numbers/answers';
  import { shapeOf, type NumberRules } from '../../shared/numbers/rules';
  import type { Score } from '../../shared/numbers/score';
  import Button from '../widgets/Button.svelte';
  import Choice from '../widgets/Choice.svelte';

  interface Props {
    rules: NumberRules;
    wording: Wording;
    onanswer: (score: Score) => void;
    onproblem: (problem: string) => void;
  }

  let { rules, wording, onanswer, onproblem }: Props = $props();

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
  const isPossible = $derived(
    possibleScores(rules).some(
      ({ right, inPlace }) => right === score.right && inPlace === score.inPlace,
    ),
  );

  function answer(): void {
    if (!isPossible) return onproblem('No number could give that answer. Count again!');
    onanswer(score);
    [loose, inPlace] = [0, 0];
  }

  function setRight(right: number): void {
    [loose, inPlace] = [right, Math.min(inPlace, right)];
  }

  $effect(() => picker.querySelector('input')?.focus());
</script>

<div class="stack" bind:this={picker}>
  {#if isBagels}
    <Choice
      label="{bagelsWord('in-place', wording.swapWords)}: right place"
      value={inPlace}
      {options}
      onchange={(count) => (inPlace = count)}
    />
    <Choice
      label="{bagelsWord('misplaced', wording.swapWords)}: wrong place"
      value={loose}
      {options}
      onchange={(count) => (loose = count)}
    />
  {:else}
    <Choice label="How many are right?" value={score.right} {options} onchange={setRight} />
    <Choice
      label="How many are in place?"
      value={inPlace}
      {options}
      onchange={(count) => (inPlace = count)}
    />
  {/if}
  <Button primary onclick={answer}>Answer: {answerText(score, wording)}</Button>
</div>

<style>
  .stack :global([role='radiogroup']) {
    gap: var(--space-1);
  }

  .stack :global(label) {
    padding: 0;
  }
</style>
