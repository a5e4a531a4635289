<!-- @component An Early reader's Home: three pictures, and a way to all the games. -->
<script lang="ts" module>
  import { Lazy } from '../widgets/lazy.svelte';

  const ALBUM = new Lazy(() => import('../family/AlbumDialog.svelte'));
</script>

<script lang="ts">
  import LayoutGrid from 'virtual:icon/layout-grid';
  import { shortcutKey } from '../../shared/controls/keys';
  import { CARD_IDS } from '../../shared/family/games';
  import CardArt from '../art/CardArt.svelte';
  import AlbumBook from '../art/cards/AlbumBook.svelte';
  import At from '../art/parts/At.svelte';
  import Sparkle from '../art/parts/Sparkle.svelte';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import { arrowKeys } from '../widgets/menu';
  import OnDemand from '../widgets/OnDemand.svelte';
  import { isForPanel } from '../widgets/shortcuts';
  import GameCard from './GameCard.svelte';
  import HomeCard from './HomeCard.svelte';

  interface Props {
    isShown: boolean;
    onall: () => void;
  }

  let { isShown, onall }: Props = $props();

  const app = useApp();
  const { t, household, navigation } = app;

  let showsAlbum = $state(false);

  /** The number keys open the games whose cards are put away. */
  function onKey(event: KeyboardEvent): void {
    const game = CARD_IDS[Number(shortcutKey(event)) - 1];
    if (!isShown || !game || !isForPanel(event)) return;
    event.preventDefault();
    navigation.show(app.behindCard(game));
  }

  $effect.pre(() => {
    if (!isShown) showsAlbum = false;
  });
</script>

<svelte:window onkeydown={onKey} />

<ul role="menu" {@attach arrowKeys} aria-label={t('home.games')}>
  <li role="none">
    <GameCard id="first-words" focused={isShown && navigation.lastGame !== 'safes'} />
  </li>
  <li role="none">
    <GameCard id="picture-safes" focused={isShown && navigation.lastGame === 'safes'} />
  </li>
  <li role="none">
    <HomeCard
      title={t('album.title')}
      accent={app.accentOf('home')}
      onclick={() => (showsAlbum = true)}
    >
      <CardArt shape="tall">
        <At x={4} y={46} size={0.9} turn={-5}><AlbumBook /></At>
        <Sparkle x={36} y={18} size={1.3} paint="white" /><Sparkle x={170} y={196} paint="white" />
      </CardArt>
    </HomeCard>
  </li>
</ul>
<div><Button icon={LayoutGrid} onclick={onall}>{t('home.all')}</Button></div>

{#if showsAlbum}
  <OnDemand
    part={ALBUM}
    props={{ playerId: household.player.id, onclose: () => (showsAlbum = false) }}
  />
{/if}

<style>
  ul {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-4);
  }

  div {
    align-self: center;
  }
</style>
