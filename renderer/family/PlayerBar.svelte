<!-- @component Who is playing, and everyone else one click away. -->
<script lang="ts">
  import UserPlus from 'virtual:icon/user-plus';
  import Users from 'virtual:icon/users';
  import { displayName } from '../../shared/family/names';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import Choice from '../widgets/Choice.svelte';
  import NameDialog from './NameDialog.svelte';
  import PlayerName from './PlayerName.svelte';
  import PlayersDialog from './PlayersDialog.svelte';

  const { t, household } = useApp();

  let open = $state<'name' | 'players'>();

  const { players, removed, currentId } = $derived(household.roster);
  const isGuest = $derived(household.player.name === null);
</script>

<div class="row">
  <Choice
    inline
    label={t('players.playing')}
    value={currentId}
    options={players.map((player) => ({ value: player.id, label: t.text(displayName(player)) }))}
    onchange={(id) => household.select(id)}
  >
    {#snippet face(id)}<PlayerName {id} />{/snippet}
  </Choice>
  {#if isGuest}<Button icon={UserPlus} onclick={() => (open = 'name')}>
      {t('players.addYours')}
    </Button>{/if}
  {#if !isGuest || players.length + removed.length > 1}
    <Button icon={Users} onclick={() => (open = 'players')}>{t('players.title')}</Button>
  {/if}
</div>

{#if open === 'name'}<NameDialog onclose={() => (open = undefined)} />{/if}
{#if open === 'players'}<PlayersDialog onclose={() => (open = undefined)} />{/if}

<style>
  .row {
    flex: 1 1 auto;
    justify-content: end;
  }
</style>
