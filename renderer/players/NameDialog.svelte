<script lang="ts">
  import type { Result } from '../../shared/result';
  import { household } from '../app/household.svelte';
  import Button from '../widgets/Button.svelte';
  import { takeFocus } from '../widgets/focus';
  import FormDialog from '../widgets/FormDialog.svelte';
  import TextField from '../widgets/TextField.svelte';
  import TypingKeys from '../widgets/TypingKeys.svelte';
  import PlayerName from './PlayerName.svelte';

  interface Props {
    onclose: () => void;
    onnamed?: () => void;
  }

  let { onclose, onnamed }: Props = $props();

  let name = $state('');
  const others = $derived(household.roster.players.filter(({ id }) => id !== household.player.id));

  async function submit(): Promise<Result<unknown>> {
    const named = await household.pickOrCreate(name);
    if (named.ok) onnamed?.();
    return named;
  }
</script>

<FormDialog title="Who is playing?" help="players" action="OK" onsubmit={submit} {onclose}>
  <TextField label="Your name" bind:value={name} {@attach takeFocus} />
  <p class="note">Leave it empty and you will get a surprise name.</p>
  <TypingKeys bind:value={name} />
  {#if others.length > 0}
    <div class="row">
      {#each others as player (player.id)}
        <Button onclick={() => household.select(player.id).then(onclose)}>
          <PlayerName id={player.id} />
        </Button>
      {/each}
    </div>
  {/if}
</FormDialog>
