<script lang="ts">
  import BookHeart from 'virtual:icon/book-heart';
  import { GAME_IDS } from '../../shared/family/games';
  import { earnedIn } from '../../shared/words/album';
  import { PLAYERS_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { Fetched } from '../widgets/fetched.svelte';
  import OnDemand from '../widgets/OnDemand.svelte';
  import Sticker from '../widgets/Sticker.svelte';
  import AlbumDialog from './AlbumDialog.svelte';
  import GameProgress from './GameProgress.svelte';
  import PlayerChoice from './PlayerChoice.svelte';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  const STICKERS_SHOWN = 8;

  const app = useApp();
  const { t, ask, household, navigation } = app;
  const games = $derived(GAME_IDS.map((value) => ({ value, label: t(`game.${value}.title`) })));

  let playerId = $state(household.player.id);
  let game = $state(app.behindCard(navigation.lastGame));
  let showsAlbum = $state(false);

  const ownPage = $derived(app.views[game].progress);
  const shown = new Fetched(async () => ({
    game,
    progress: await ask('progress', { playerId, game }),
  }));
  const stickers = new Fetched(async () => earnedIn(await ask('album', { playerId })));
</script>

<Dialog title={t('progress.title')} help={PLAYERS_HELP} wide {onclose}>
  <div class="row">
    <PlayerChoice label={t('players.player')} value={playerId} onchange={(id) => (playerId = id)} />
  </div>
  <div class="row well">
    <strong class="count">{t('album.total', { count: stickers.value?.length ?? 0 })}</strong>
    <span class="row grow stickers">
      {#each stickers.value?.slice(0, STICKERS_SHOWN) ?? [] as { picture } (picture)}<Sticker
          {picture}
        />{/each}
    </span>
    <Button icon={BookHeart} onclick={() => (showsAlbum = true)}>{t('album.title')}</Button>
  </div>
  <div class="games">
    <Choice
      labelAt="beside"
      label={t('progress.game')}
      value={game}
      options={games}
      onchange={(id) => (game = id)}
    />
  </div>
  <div class="stack figures" style:--accent={app.accentOf(game)} aria-busy={shown.isStale}>
    {#if ownPage}
      <OnDemand part={ownPage} props={{ playerId, id: game }} />
    {:else if shown.value}
      <GameProgress {...shown.value} />
    {/if}
  </div>
</Dialog>

{#if showsAlbum}<AlbumDialog {playerId} onclose={() => (showsAlbum = false)} />{/if}

<style>
  .count {
    font-size: var(--text-large);
  }

  .stickers {
    gap: var(--space-1);
    font-size: var(--text-title);
  }

  .games {
    font-size: var(--text-small);
  }

  /* Tall enough that the choices above do not jump about as the figures change. */
  .figures {
    min-height: min(19rem, 100vh - 29rem);
  }
</style>
