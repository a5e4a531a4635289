<script lang="ts">
  import { useApp } from '../../state/app.svelte';
  import PartyPlay from './PartyPlay.svelte';
  import PartySetup from './PartySetup.svelte';

  interface Props {
    id: 'party';
  }

  let { id }: Props = $props();

  const { household } = useApp();

  const { match } = $derived(household.saveOf(id));
</script>

{#if match}
  {#key match.id}<PartyPlay {match} />{/key}
{:else}
  <PartySetup />
{/if}
