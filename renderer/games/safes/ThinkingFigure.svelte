<!-- @component How to think, opened at the idea of the level in hand. -->
<script lang="ts">
  import { IDEAS } from '../../../shared/coach/ideas';
  import { highestUnlocked } from '../../../shared/games/safes/ladder';
  import { levelAt } from '../../../shared/games/safes/levels';
  import IdeaExample from '../../board/IdeaExample.svelte';
  import { useApp } from '../../state/app.svelte';
  import { SafesController } from './controller';

  const app = useApp();
  const controller = new SafesController(app);
  const level = Number(app.navigation.run.view) || highestUnlocked(controller.save);
</script>

<IdeaExample
  ideas={IDEAS}
  idea={levelAt(level).idea}
  wordingOf={(idea) => controller.wordingAt(IDEAS.indexOf(idea) + 1)}
/>
