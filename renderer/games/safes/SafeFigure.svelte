<!-- @component The worked example in help. -->
<script lang="ts">
  import { rowsOfSafe } from '../../../shared/games/safes/ladder';
  import Answer from '../../board/Answer.svelte';
  import Digits from '../../board/Digits.svelte';
  import { useApp } from '../../state/app.svelte';
  import { SafesController } from './controller';

  const app = useApp();
  const rows = rowsOfSafe({ guesses: ['13', '14'], secret: '24' });
  const wording = new SafesController(app).wordingAt(1);
</script>

<div class="stack">
  {#each rows as { guess, score } (guess)}
    <p class="row"><Digits number={guess} /><Answer {score} {wording} /></p>
  {/each}
  <p>{app.t('help.safes.example')}</p>
</div>

<style>
  div {
    --tile: 2.25rem;
  }
</style>
