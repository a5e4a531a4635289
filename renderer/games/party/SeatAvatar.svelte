<script lang="ts">
  import type { Match } from '../../../shared/games/party/state';
  import { AVATARS } from '../../../shared/players/names';
  import { useApp } from '../../state/app.svelte';
  import Picture from '../../widgets/Picture.svelte';

  interface Props {
    match: Match;
    seat: number;
  }

  let { match, seat }: Props = $props();

  const { household } = useApp();

  const { avatar, playerId } = $derived(match.seats[seat] ?? { avatar: undefined, playerId: null });
  // A match from format version 1 has no avatars.
  const emoji = $derived(
    household.roster.players.find(({ id }) => id === playerId)?.avatar ??
      avatar ??
      Object.values(AVATARS).at(-1 - seat),
  );
</script>

<Picture emoji={emoji ?? ''} />
