<script lang="ts">
  import { useApp } from '../../state/app.svelte';
  import type { PlayerInGame } from '../../state/game-view';
  import { Fetched } from '../../widgets/fetched.svelte';
  import { currentWeeks } from './current-weeks';
  import Standings from './Standings.svelte';

  let { playerId }: PlayerInGame = $props();

  const app = useApp();
  const weeks = new Fetched(() => currentWeeks(app, playerId));
</script>

{#if weeks.value !== 'sealed'}
  {#each weeks.value?.filter((one) => one !== null) ?? [] as { title, week }, place (place)}
    <h3 class="anywhere">{title}</h3>
    <Standings {week} />
  {/each}
{/if}
