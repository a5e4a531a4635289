<script lang="ts">
  import Pencil from 'virtual:icon/pencil';
  import Trash from 'virtual:icon/trash';
  import UserPlus from 'virtual:icon/user-plus';
  import { displayName } from '../../shared/family/names';
  import type { Player } from '../../shared/family/roster';
  import { household } from '../app/household.svelte';
  import Button from '../widgets/Button.svelte';
  import ConfirmDialog from '../widgets/ConfirmDialog.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { takeFocus } from '../widgets/focus';
  import EditPlayerDialog from './EditPlayerDialog.svelte';
  import NameDialog from './NameDialog.svelte';
  import PlayerName from './PlayerName.svelte';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  let isAdding = $state(false);
  let editing = $state.raw<Player>();
  let removing = $state.raw<Player>();
</script>

<Dialog title="Players" help="players" {onclose}>
  <ul class="stack" aria-label="Players">
    {#each household.roster.players as player (player.id)}
      {const name = $derived(displayName(player))}
      <li class="row">
        <span class="grow"><PlayerName id={player.id} /></span>
        <Button icon={Pencil} aria-label="Edit {name}" onclick={() => (editing = player)}>
          Edit
        </Button>
        <Button icon={Trash} aria-label="Remove {name}" onclick={() => (removing = player)}>
          Remove
        </Button>
      </li>
    {/each}
  </ul>
  {#snippet actions()}
    <Button primary icon={UserPlus} onclick={() => (isAdding = true)} {@attach takeFocus}>
      Add a player
    </Button>
  {/snippet}
</Dialog>

{#if isAdding}<NameDialog onclose={() => (isAdding = false)} />{/if}
{#if editing}<EditPlayerDialog player={editing} onclose={() => (editing = undefined)} />{/if}
{#if removing}
  {const { id } = $derived(removing)}
  <ConfirmDialog
    title="Remove {displayName(removing)}?"
    action="Remove"
    onconfirm={() => household.remove(id)}
    onclose={() => (removing = undefined)}
  >
    Their paused games and their progress go too, and cannot be brought back. Their Top Ten entries
    stay.
  </ConfirmDialog>
{/if}
