<script lang="ts">
  import type { Result } from '../../shared/base/result';
  import { PLAYERS_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import { takeFocus } from '../widgets/focus';
  import FormDialog from '../widgets/FormDialog.svelte';
  import TextField from '../widgets/TextField.svelte';
  import TypingKeys from '../widgets/TypingKeys.svelte';
  import PlayerName from './PlayerName.svelte';

  interface Props {
    /** A name that is known picks that player, and the others are offered. Otherwise it must be new. */
    mayPick?: boolean;
    onclose: () => void;
    onnamed?: () => void;
  }

  let { mayPick = false, onclose, onnamed }: Props = $props();

  const { t, household } = useApp();

  let name = $state('');
  const others = $derived(household.roster.players.filter(({ id }) => id !== household.player.id));

  async function submit(): Promise<Result<unknown>> {
    const named = await (mayPick ? household.pickOrAdd(name) : household.add(name));
    if (named.ok) onnamed?.();
    return named;
  }
</script>

<FormDialog
  title={t(mayPick ? 'players.who' : 'players.add')}
  help={PLAYERS_HELP}
  action={t('common.ok')}
  onsubmit={submit}
  {onclose}
>
  <TextField label={t('players.yourName')} bind:value={name} {@attach takeFocus} />
  <p class="note">{t('players.surprise')}</p>
  <TypingKeys bind:value={name} />
  {#if mayPick && others.length > 0}
    <div class="row">
      {#each others as player (player.id)}
        <Button onclick={() => household.select(player.id).then(onclose)}>
          <PlayerName id={player.id} />
        </Button>
      {/each}
    </div>
  {/if}
</FormDialog>
