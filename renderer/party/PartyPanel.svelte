<script lang="ts">
  import { household } from '../app/household.svelte';
  import PartyPlay from './PartyPlay.svelte';
  import PartySetup from './PartySetup.svelte';

  interface Props {
    id: 'party';
  }

  let { id }: Props = $props();

  const { match } = $derived(household.saves[id]);
</script>

{#if match}
  {#key match.id}<PartyPlay {match} />{/key}
{:else}
  <PartySetup />
{/if}
