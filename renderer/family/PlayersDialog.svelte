<script lang="ts">
  import Pencil from 'virtual:icon/pencil';
  import Trash from 'virtual:icon/trash';
  import UserPlus from 'virtual:icon/user-plus';
  import { displayName } from '../../shared/players/names';
  import type { Player } from '../../shared/players/roster';
  import { PLAYERS_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import BinButtons from '../widgets/BinButtons.svelte';
  import Button from '../widgets/Button.svelte';
  import ConfirmDialog from '../widgets/ConfirmDialog.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { takeFocus } from '../widgets/focus';
  import Tag from '../widgets/Tag.svelte';
  import EditPlayerDialog from './EditPlayerDialog.svelte';
  import NameDialog from './NameDialog.svelte';
  import PlayerName from './PlayerName.svelte';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  const { t, household } = useApp();

  let isAdding = $state(false);
  let editing = $state.raw<Player>();
  let removing = $state.raw<Player>();
</script>

<Dialog title={t('players.title')} help={PLAYERS_HELP} {onclose}>
  <ul class="stack" aria-label={t('players.title')}>
    {#each household.roster.players as player (player.id)}
      {const name = $derived(displayName(player))}
      <li class="row">
        <span class="grow"><PlayerName id={player.id} /></span>
        {#if player.level}<Tag text={t(`level.${player.level}`)} />{/if}
        <Button
          icon={Pencil}
          aria-label={t('players.edit', { name })}
          onclick={() => (editing = player)}
        >
          {t('common.edit')}
        </Button>
        <Button
          icon={Trash}
          aria-label={t('players.removeNamed', { name })}
          onclick={() => (removing = player)}
        >
          {t('players.remove')}
        </Button>
      </li>
    {/each}
  </ul>
  {#if household.roster.removed.length > 0}
    <h3>{t('players.removed')}</h3>
    <ul class="stack" aria-label={t('players.removed')}>
      {#each household.roster.removed as player (player.id)}
        <li class="row">
          <span class="grow"><PlayerName id={player.id} /></span>
          <BinButtons
            name={displayName(player)}
            warning={t('players.erase.warning')}
            onbringback={() => household.bringBack(player.id)}
            onerase={() => household.erase(player.id)}
          />
        </li>
      {/each}
    </ul>
  {/if}
  {#snippet actions()}
    <Button primary icon={UserPlus} onclick={() => (isAdding = true)} {@attach takeFocus}>
      {t('players.add')}
    </Button>
  {/snippet}
</Dialog>

{#if isAdding}<NameDialog onclose={() => (isAdding = false)} />{/if}
{#if editing}<EditPlayerDialog player={editing} onclose={() => (editing = undefined)} />{/if}
{#if removing}
  {const { id } = $derived(removing)}
  <ConfirmDialog
    title={t('players.remove.title', { name: displayName(removing) })}
    action={t('players.remove')}
    keep={t('players.keep')}
    onconfirm={() => household.remove(id)}
    onclose={() => (removing = undefined)}
  >
    {t('players.remove.warning')}
  </ConfirmDialog>
{/if}
