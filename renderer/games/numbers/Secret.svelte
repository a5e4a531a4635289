<!-- @component The secret's tiles, face down until the game is over. -->
<script lang="ts">
  import { outcomeOf, rowsOf } from '../../../shared/games/numbers/game';
  import type { NumberGame } from '../../../shared/games/numbers/state';
  import type { Row } from '../../../shared/numbers/score';
  import type { Mood } from '../../art/mood';
  import Keeper from '../../board/Keeper.svelte';
  import { useApp } from '../../state/app.svelte';
  import Tag from '../../widgets/Tag.svelte';
  import { isDaily } from './waiting-message';

  interface Props {
    game: NumberGame;
    keeper: 'mouse' | 'bagel';
  }

  let { game, keeper }: Props = $props();

  const { t } = useApp();

  const outcome = $derived(outcomeOf(game));
  const originText = $derived.by(() => {
    if (game.origin !== 'puzzle') return game.origin === 'person' ? t('numbers.setForYou') : '';
    return isDaily(game) ? t('daily.title') : t('code.tag', { code: game.code ?? '' });
  });

  /** It cheers the closest guess so far, and is never sad. */
  function moodAfter(rows: Row[]): Mood {
    const warmths = rows.map(({ score }) => score.right + score.inPlace);
    const latest = warmths.pop();
    if (latest === 0) return 'unsure';
    return latest && latest > Math.max(0, ...warmths) ? 'cheer' : 'happy';
  }
</script>

<Keeper
  {keeper}
  mood={outcome === 'lost' ? 'happy' : moodAfter(rowsOf(game))}
  beat={game.guesses.length}
  number={outcome === 'playing' ? '?'.repeat(game.secret.length) : game.secret}
  fill={outcome === 'won' ? 'good' : undefined}
  turns={outcome !== 'playing'}
/>
{#if originText}<p><Tag text={originText} /></p>{/if}

<style>
  p {
    line-height: 1.1;
    text-align: center;
  }
</style>
