<script lang="ts">
  import { safeAt } from '../../../shared/games/safes/ladder';
  import { useApp } from '../../state/app.svelte';
  import { SafesController } from './controller';
  import LevelMap from './LevelMap.svelte';
  import SafeBoard from './SafeBoard.svelte';

  interface Props {
    id: 'safes';
  }

  let { id }: Props = $props();

  const app = useApp();
  const controller = new SafesController(app);

  const safe = $derived(safeAt(app.household.saveOf(id), Number(app.navigation.run.view)));
</script>

{#if safe}
  {#key safe.id}<SafeBoard {controller} {safe} />{/key}
{:else}
  <LevelMap {controller} />
{/if}
