<script lang="ts">
  import { displayName } from '../../shared/players/names';
  import { everyoneIn } from '../../shared/players/roster';
  import { useApp } from '../state/app.svelte';
  import Name from '../widgets/Name.svelte';
  import Picture from '../widgets/Picture.svelte';

  interface Props {
    id: string;
  }

  let { id }: Props = $props();

  const { t, household } = useApp();

  const player = $derived(everyoneIn(household.roster).find((other) => other.id === id));
</script>

{#if player}
  <span class="player">
    <span class="avatar"><Picture emoji={player.avatar} /></span>
    <Name name={t.text(displayName(player))} />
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
