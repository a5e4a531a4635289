<script lang="ts">
  import { untrack } from 'svelte';
  import { openMatch } from '../../../shared/games/party/matches';
  import { useApp } from '../../state/app.svelte';
  import PartyPlay from './PartyPlay.svelte';
  import PartySetup from './PartySetup.svelte';

  interface Props {
    id: 'party';
  }

  let { id }: Props = $props();

  const { household } = useApp();

  const match = $derived(openMatch(household.saveOf(id)));

  $effect.pre(
    () => void untrack(() => household.play(id, { type: 'arrive', playerId: household.player.id })),
  );
</script>

{#if match}
  {#key match.id}<PartyPlay {match} />{/key}
{:else}
  <PartySetup />
{/if}
