<script lang="ts">
  import { untrack } from 'svelte';
  import type { NumberGameId } from '../../shared/numbers/rules';
  import { household } from '../app/household.svelte';
  import ReversePlay from '../coach/ReversePlay.svelte';
  import NumberPlay from './NumberPlay.svelte';
  import { NumberTable } from './table.svelte';

  interface Props {
    id: NumberGameId;
  }

  let { id }: Props = $props();

  const table = $derived(new NumberTable(id));
  const { game, reverse } = $derived(table.save);
  const playerId = $derived(household.player.id);

  // A later launch can bring another player to this same panel.
  $effect.pre(() => {
    if (playerId) untrack(() => table.arrive());
  });
</script>

{#if reverse}
  <ReversePlay {table} {reverse} />
{:else if game}
  <NumberPlay {table} {game} />
{/if}
