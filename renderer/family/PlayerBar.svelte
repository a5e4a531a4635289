<!-- @component Who is playing, and everyone else one click away. -->
<script lang="ts" module>
  import { Lazy } from '../widgets/lazy.svelte';

  const DIALOGS = {
    name: new Lazy(() => import('./NameDialog.svelte')),
    players: new Lazy(() => import('./PlayersDialog.svelte')),
  };
</script>

<script lang="ts">
  import UserPlus from 'virtual:icon/user-plus';
  import Users from 'virtual:icon/users';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import OnDemand from '../widgets/OnDemand.svelte';
  import PlayerChoice from './PlayerChoice.svelte';

  const { t, household } = useApp();

  let open = $state<'name' | 'players'>();

  const { players, removed, currentId } = $derived(household.roster);
  const isGuest = $derived(household.player.name === null);
</script>

<div class="row">
  <PlayerChoice
    label={t('players.playing')}
    value={currentId}
    onchange={(id) => household.select(id)}
  />
  {#if isGuest}<Button icon={UserPlus} onclick={() => (open = 'name')}>
      {t('players.addYours')}
    </Button>{/if}
  {#if !isGuest || players.length + removed.length > 1}
    <Button icon={Users} onclick={() => (open = 'players')}>{t('players.title')}</Button>
  {/if}
</div>

{#if open}<OnDemand part={DIALOGS[open]} props={{ onclose: () => (open = undefined) }} />{/if}

<style>
  .row {
    flex: 1 1 auto;
    justify-content: end;
  }
</style>
