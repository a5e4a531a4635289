<!-- @component How to think, in the words of whichever number game is open. -->
<script lang="ts">
  import type { Idea } from '../../../shared/coach/ideas';
  import { STEP_KINDS } from '../../../shared/coach/reasoning/step';
  import IdeaExample from '../../board/IdeaExample.svelte';
  import { useApp } from '../../state/app.svelte';

  const { household, navigation } = useApp();

  const game = $derived(navigation.screen === 'bagels' ? 'bagels' : 'guess-it');
  const { swapWords } = $derived(household.saveOf(game).options);
  const ideas = $derived<readonly Idea[]>(
    game === 'bagels' ? STEP_KINDS : [...STEP_KINDS, 'repeats'],
  );
</script>

<IdeaExample {ideas} idea="nothing-right" wordingOf={() => ({ game, swapWords })} />
