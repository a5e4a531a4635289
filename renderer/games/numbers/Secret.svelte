<!-- @component The secret's tiles, face down until the game is over. -->
<script lang="ts">
  import { outcomeOf } from '../../../shared/numbers/game';
  import type { NumberGame } from '../../../shared/numbers/state';
  import { useApp } from '../../state/app.svelte';
  import Tag from '../../widgets/Tag.svelte';
  import Digits from './Digits.svelte';
  import { isDaily } from './waiting-message';

  interface Props {
    game: NumberGame;
  }

  let { game }: Props = $props();

  const { t } = useApp();

  const outcome = $derived(outcomeOf(game));
  const originText = $derived.by(() => {
    if (game.origin !== 'puzzle') return game.origin === 'person' ? t('numbers.setForYou') : '';
    return isDaily(game) ? t('daily.title') : t('code.tag', { code: game.code ?? '' });
  });
</script>

<div class="secret" aria-hidden="true">
  {#if outcome === 'playing'}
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
