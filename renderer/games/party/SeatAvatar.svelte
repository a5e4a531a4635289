<script lang="ts">
  import { AVATARS } from '../../../shared/family/names';
  import type { Match } from '../../../shared/party/state';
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
