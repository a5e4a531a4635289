<!-- @component Worked guesses, which teach the answers on an empty board and in help. -->
<script lang="ts">
  import type { Wording } from '../../shared/numbers/answers';
  import { markDigits, scoreGuess } from '../../shared/numbers/score';
  import { useApp } from '../state/app.svelte';
  import Answer from './Answer.svelte';
  import Digits from './Digits.svelte';

  interface Props {
    wording: Wording;
  }

  let { wording }: Props = $props();

  const { t } = useApp();

  const EXAMPLES = {
    'guess-it': {
      secret: '1234',
      guesses: [
        ['5378', 'example.oneRight'],
        ['1378', 'example.twoRight'],
      ],
    },
    bagels: {
      secret: '129',
      guesses: [
        ['376', 'example.bagels'],
        ['821', 'example.fermiPico'],
      ],
    },
  } as const;

  const { secret, guesses } = $derived(EXAMPLES[wording.game]);
</script>

<div class="example well stack">
  <p class="row">
    <Digits number={secret} fill="accent" /> <strong>{t('example.secret')}</strong>
  </p>
  {#each guesses as [guess, why] (guess)}
    <p class="row">
      <Digits number={guess} marks={markDigits(secret, guess)} game={wording.game} />
      <span class="why">
        <Answer score={scoreGuess(secret, guess)} {wording} /><span class="note">{t(why)}</span>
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
