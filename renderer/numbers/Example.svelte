<!-- @component Worked guesses, which teach the answers on an empty board and in help. -->
<script lang="ts">
  import type { Wording } from '../../shared/numbers/answers';
  import { markDigits, scoreGuess } from '../../shared/numbers/score';
  import Answer from './Answer.svelte';
  import Digits from './Digits.svelte';

  interface Props {
    wording: Wording;
  }

  let { wording }: Props = $props();

  const EXAMPLES = {
    'guess-it': {
      secret: '1234',
      guesses: [
        ['5378', 'The 3 is right, but in another place.'],
        ['1378', 'The 1 and the 3 are right. The 1 is in place too.'],
      ],
    },
    bagels: {
      secret: '029',
      guesses: [
        ['376', 'None of these is in the secret.'],
        ['820', 'The 2 is in its place. The 0 belongs in another.'],
      ],
    },
  } as const;

  const { secret, guesses } = $derived(EXAMPLES[wording.game]);
</script>

<div class="example well stack">
  <p class="row">
    <Digits number={secret} fill="accent" /> <strong>Suppose this is the secret.</strong>
  </p>
  {#each guesses as [guess, why] (guess)}
    <p class="row">
      <Digits number={guess} marks={markDigits(secret, guess)} game={wording.game} />
      <span class="why">
        <Answer score={scoreGuess(secret, guess)} {wording} /><span class="note">{why}</span>
      </span>
    </p>
  {/each}
</div>

<style>
  .example {
    gap: var(--space-4);
    padding: var(--space-4);
  }

  .row {
    column-gap: var(--space-4);
  }

  .why {
    display: grid;
    flex: 1 1 12rem;
  }

  .note {
    font-size: 0.82em;
  }
</style>
