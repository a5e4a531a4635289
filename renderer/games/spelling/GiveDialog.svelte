<!-- @component Asks which of the family's players a list is for. -->
<script lang="ts">
  import { message } from '../../../shared/base/message';
  import { accept, refuse, type Result } from '../../../shared/base/result';
  import { displayName } from '../../../shared/players/names';
  import type { WordChoice } from '../../../shared/words/types';
  import PlayerPicker from '../../family/PlayerPicker.svelte';
  import { useApp } from '../../state/app.svelte';
  import FormDialog from '../../widgets/FormDialog.svelte';

  interface Props {
    choice: WordChoice;
    name: string;
    ondone?: () => void;
    onclose: () => void;
  }

  let { choice, name, ondone, onclose }: Props = $props();

  const { t, household, notices } = useApp();

  let playerIds = $state([household.player.id]);

  async function give(): Promise<Result<unknown>> {
    const players = household.roster.players.filter(({ id }) => playerIds.includes(id));
    if (players.length === 0) return refuse('spelling.forNobody');
    const given = await household.giveWords(playerIds, 'spelling', choice);
    if (!given.ok) return given;
    const names = players.map(displayName);
    if (players.some(({ id }) => id !== household.player.id))
      notices.news = message('spelling.given', { name, names });
    return accept(undefined);
  }
</script>

<FormDialog title={name} action={t('spelling.useWords')} onsubmit={give} {ondone} {onclose}>
  <PlayerPicker label={t('spelling.forWhom')} bind:ids={playerIds} />
</FormDialog>
