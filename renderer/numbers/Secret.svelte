<!-- @component The secret's tiles, face down until the game is over. -->
<script lang="ts">
  import { outcomeOf } from '../../shared/numbers/game';
  import { codeOf, dailyPuzzle } from '../../shared/numbers/puzzle';
  import type { NumberGame } from '../../shared/numbers/state';
  import Tag from '../widgets/Tag.svelte';
  import Digits from './Digits.svelte';

  interface Props {
    game: NumberGame;
    isFaceUp: boolean;
  }

  let { game, isFaceUp }: Props = $props();

  const outcome = $derived(outcomeOf(game));
  const originText = $derived.by(() => {
    if (game.origin !== 'puzzle') return game.origin === 'person' ? 'Set for you' : '';
    const isDaily = game.code === codeOf(dailyPuzzle(game.rules.game, new Date()));
    return isDaily ? 'Puzzle of the day' : `Puzzle ${game.code}`;
  });
</script>

<div class="secret" aria-hidden="true">
  {#if !isFaceUp}
    <Digits number={'?'.repeat(game.secret.length)} fill="accent" />
  {:else}
    <Digits number={game.secret} fill={outcome === 'won' ? 'good' : undefined} turns />
  {/if}
</div>
{#if originText}<p><Tag text={originText} /></p>{/if}

<style>
  .secret {
    display: flex;
    justify-content: center;
  }

  p {
    line-height: 1.1;
    text-align: center;
  }
</style>
