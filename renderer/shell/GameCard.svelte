<script lang="ts" generics="Id extends GameId">
  import { GAMES, type GameId } from '../../shared/family/games';
  import { useApp } from '../state/app.svelte';
  import HomeCard from './HomeCard.svelte';

  interface Props {
    id: Id;
    /** A card with no key is for a child who cannot read, and has no tagline either. */
    key?: string;
    focused: boolean;
  }

  let { id, key, focused }: Props = $props();

  const app = useApp();
  const { t, household, navigation, views } = app;

  const { Card } = $derived(views[id]);
  const save = $derived(household.saveOf(id));
  const game: GameId = $derived(id);
</script>

<HomeCard
  title={t(`game.${game}.title`)}
  tagline={key && t(`game.${game}.tagline`)}
  accent={app.accentOf(id)}
  {key}
  {focused}
  isInProgress={GAMES[id].isInProgress(save, household.player.id)}
  onclick={() => navigation.show(id)}
>
  {#if Card}<Card {id} {save} />{/if}
</HomeCard>
