<script lang="ts">
  import { displayName } from '../../shared/family/names';
  import { household } from '../app/household.svelte';
  import Name from '../widgets/Name.svelte';
  import Picture from '../widgets/Picture.svelte';

  interface Props {
    id: string;
  }

  let { id }: Props = $props();

  const player = $derived(household.roster.players.find((other) => other.id === id));
</script>

{#if player}
  <span class="player">
    <span class="avatar"><Picture emoji={player.avatar} /></span>
    <Name name={displayName(player)} />
  </span>
{/if}

<style>
  .player {
    display: inline-flex;
    align-items: center;
    gap: var(--space-2);
    font-weight: 800;
  }

  .avatar {
    display: flex;
    flex: none;
    font-size: var(--text-large);
  }
</style>
