<script lang="ts">
  import { displayName } from '../../shared/family/names';
  import { GAMES, GAME_IDS } from '../../shared/games';
  import { ask } from '../app/bridge';
  import { household } from '../app/household.svelte';
  import { run } from '../app/run.svelte';
  import PlayerName from '../players/PlayerName.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { Fetched } from '../widgets/fetched.svelte';
  import GameProgress from './GameProgress.svelte';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  const GAME_OPTIONS = GAME_IDS.map((value) => ({ value, label: GAMES[value].title }));

  let playerId = $state(household.player.id);
  let game = $state(run.lastGame);

  const players = $derived(
    household.roster.players.map((player) => ({ value: player.id, label: displayName(player) })),
  );
  const shown = new Fetched(async () => ({
    game,
    progress: await ask('progress', { playerId, game }),
  }));
</script>

<Dialog title="Progress" help="players" wide {onclose}>
  <Choice
    inline
    label="Player"
    value={playerId}
    options={players}
    onchange={(id) => (playerId = id)}
  >
    {#snippet face(id)}<PlayerName {id} />{/snippet}
  </Choice>
  <div class="games">
    <Choice
      inline
      label="Game"
      value={game}
      options={GAME_OPTIONS}
      onchange={(id) => (game = id)}
    />
  </div>
  <div class="stack figures" style:--accent="var(--{game})" aria-busy={shown.isStale}>
    {#if shown.value}<GameProgress {...shown.value} />{/if}
  </div>
</Dialog>

<style>
  .games {
    font-size: var(--text-small);
  }

  /* Tall enough that the choices above do not jump about as the figures change. */
  .figures {
    min-height: 21rem;
  }
</style>
