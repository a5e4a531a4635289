<!-- @component Who is playing, and everyone else one click away. -->
<script lang="ts">
  import UserPlus from 'virtual:icon/user-plus';
  import Users from 'virtual:icon/users';
  import { displayName } from '../../shared/family/names';
  import { household } from '../app/household.svelte';
  import Button from '../widgets/Button.svelte';
  import Choice from '../widgets/Choice.svelte';
  import NameDialog from './NameDialog.svelte';
  import PlayerName from './PlayerName.svelte';
  import PlayersDialog from './PlayersDialog.svelte';

  let open = $state<'name' | 'players'>();

  const { players, currentId } = $derived(household.roster);
  const isGuest = $derived(household.player.name === null);
</script>

<div class="row">
  <Choice
    inline
    label="Playing"
    value={currentId}
    options={players.map((player) => ({ value: player.id, label: displayName(player) }))}
    onchange={(id) => household.select(id)}
  >
    {#snippet face(id)}<PlayerName {id} />{/snippet}
  </Choice>
  <Button icon={isGuest ? UserPlus : Users} onclick={() => (open = isGuest ? 'name' : 'players')}>
    {isGuest ? 'Add your name' : 'Players'}
  </Button>
</div>

{#if open === 'name'}<NameDialog onclose={() => (open = undefined)} />{/if}
{#if open === 'players'}<PlayersDialog onclose={() => (open = undefined)} />{/if}

<style>
  .row {
    flex: 1 1 auto;
    justify-content: end;
  }
</style>
