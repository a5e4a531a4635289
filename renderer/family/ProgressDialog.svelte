<!-- @component One page for each player, with a line or two for every game that they have played. -->
<script lang="ts">
  import BookHeart from 'virtual:icon/book-heart';
  import { displayName } from '../../shared/players/names';
  import { earnedIn } from '../../shared/words/album';
  import { PLAYERS_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { Fetched } from '../widgets/fetched.svelte';
  import Sticker from '../widgets/Sticker.svelte';
  import AlbumDialog from './AlbumDialog.svelte';
  import PlayerChoice from './PlayerChoice.svelte';
  import { standingsOf, type Standing } from './reports';
  import StandingCard from './StandingCard.svelte';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  const STICKERS_SHOWN = 8;

  const app = useApp();
  const { t, ask, household } = app;

  let playerId = $state(household.player.id);
  let opened = $state.raw<Standing>();
  let showsAlbum = $state(false);

  const player = $derived(household.roster.players.find(({ id }) => id === playerId));
  // Some lines hold text, and so are asked for again in a new language.
  const page = new Fetched(async () => {
    void t.locale;
    const [standings, album] = await Promise.all([
      standingsOf(app, playerId),
      ask('album', { playerId }),
    ]);
    return { standings, stickers: earnedIn(album) };
  });
  const linesOf = (game: Standing['id']): Standing['lines'] =>
    page.value?.standings.find(({ id }) => id === game)?.lines ?? [];
</script>

<Dialog title={t('progress.title')} help={PLAYERS_HELP} wide {onclose}>
  <div class="row">
    <PlayerChoice label={t('players.player')} value={playerId} onchange={(id) => (playerId = id)} />
  </div>
  <div class="page" aria-busy={page.isStale}>
    {#if page.value}
      {const { standings } = $derived(page.value)}
      {#if standings.length > 0}
        <ul aria-label={t('home.games')}>
          {#each standings as standing (standing.id)}
            <StandingCard
              id={standing.id}
              lines={standing.lines}
              onopen={standing.Details && (() => (opened = standing))}
            />
          {/each}
        </ul>
      {:else}
        <p>{t('progress.empty')}</p>
      {/if}
    {/if}
  </div>
  {#snippet actions()}
    {#if page.value}{const { stickers } = $derived(page.value)}
      <strong>{t('album.total', { count: stickers.length })}</strong>
      <span class="row grow stickers">
        {#each stickers.slice(0, STICKERS_SHOWN) as { picture } (picture)}<Sticker
            {picture}
          />{/each}
      </span>
    {/if}
    <Button icon={BookHeart} onclick={() => (showsAlbum = true)}>{t('album.title')}</Button>
  {/snippet}
</Dialog>

{#if opened && player}
  <Dialog
    title={t('progress.inGame', { name: displayName(player), game: t(`game.${opened.id}.title`) })}
    wide
    onclose={() => (opened = undefined)}
  >
    <div class="stack" style:--accent={app.accentOf(opened.id)}>
      {#each linesOf(opened.id) as line, place (place)}
        <p class="well anywhere"><strong>{t.text(line)}</strong></p>
      {/each}
      <opened.Details {playerId} id={opened.id} />
    </div>
  </Dialog>
{/if}
{#if showsAlbum}<AlbumDialog {playerId} onclose={() => (showsAlbum = false)} />{/if}

<style>
  /* As tall for every player, so that the names above stay where they are. */
  .page {
    min-height: min(27rem, 100vh - 19rem);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: var(--space-3);
  }

  .stickers {
    gap: var(--space-1);
    font-size: var(--text-large);
  }
</style>
