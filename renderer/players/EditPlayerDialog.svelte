<script lang="ts">
  import { AVATARS } from '../../shared/family/names';
  import type { Player } from '../../shared/family/roster';
  import { household } from '../app/household.svelte';
  import Choice from '../widgets/Choice.svelte';
  import { takeFocus } from '../widgets/focus';
  import FormDialog from '../widgets/FormDialog.svelte';
  import Picture from '../widgets/Picture.svelte';
  import TextField from '../widgets/TextField.svelte';

  interface Props {
    player: Player;
    onclose: () => void;
  }

  let { player, onclose }: Props = $props();

  const OPTIONS = Object.entries(AVATARS).map(([label, value]) => ({ label, value }));

  let name = $derived(player.name ?? '');
  let avatar = $derived(player.avatar);
</script>

<FormDialog
  title="Name and picture"
  action="Save"
  onsubmit={() => household.edit({ id: player.id, name, avatar })}
  {onclose}
>
  <TextField label="Name" bind:value={name} {@attach takeFocus} />
  <Choice label="Picture" value={avatar} options={OPTIONS} onchange={(chosen) => (avatar = chosen)}>
    {#snippet face(emoji)}<span><Picture {emoji} /></span>{/snippet}
  </Choice>
</FormDialog>

<style>
  span {
    display: flex;
    font-size: var(--text-huge);
  }
</style>
