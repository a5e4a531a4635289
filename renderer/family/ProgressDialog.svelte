<script lang="ts">
  import { displayName } from '../../shared/family/names';
  import { GAME_IDS } from '../../shared/games';
  import { PLAYERS_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { Fetched } from '../widgets/fetched.svelte';
  import GameProgress from './GameProgress.svelte';
  import PlayerName from './PlayerName.svelte';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  const app = useApp();
  const { t, ask, household, navigation } = app;
  const GAME_OPTIONS = GAME_IDS.map((value) => ({ value, label: t(`game.${value}.title`) }));

  let playerId = $state(household.player.id);
  let game = $state(navigation.lastGame);

  const players = $derived(
    household.roster.players.map((player) => ({
      value: player.id,
      label: t.text(displayName(player)),
    })),
  );
  const Own = $derived(app.views[game].Progress);
  const shown = new Fetched(async () => ({
    game,
    progress: await ask('progress', { playerId, game }),
  }));
</script>

<Dialog title={t('progress.title')} help={PLAYERS_HELP} wide {onclose}>
  <Choice
    inline
    label={t('players.player')}
    value={playerId}
    options={players}
    onchange={(id) => (playerId = id)}
  >
    {#snippet face(id)}<PlayerName {id} />{/snippet}
  </Choice>
  <div class="games">
    <Choice
      inline
      label={t('progress.game')}
      value={game}
      options={GAME_OPTIONS}
      onchange={(id) => (game = id)}
    />
  </div>
  <div class="stack figures" style:--accent={app.accentOf(game)} aria-busy={shown.isStale}>
    {#if Own}<Own {playerId} />{:else if shown.value}<GameProgress {...shown.value} />{/if}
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
