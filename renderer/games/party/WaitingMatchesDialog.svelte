<script lang="ts">
  import StepForward from 'virtual:icon/step-forward';
  import { roundNumber } from '../../../shared/games/party/schedule';
  import type { Match } from '../../../shared/games/party/state';
  import { useApp } from '../../state/app.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { takeFocus } from '../../widgets/focus';
  import MenuItem from '../../widgets/MenuItem.svelte';

  interface Props {
    matches: Match[];
    onclose: () => void;
  }

  let { matches, onclose }: Props = $props();

  const { t, household } = useApp();
</script>

<Dialog title={t('party.waiting')} {onclose}>
  {#each matches as match, place (match.id)}
    <MenuItem
      icon={StepForward}
      label={t('party.continue', { names: match.seats.map(({ name }) => name) })}
      about={t('party.round', { round: roundNumber(match), rounds: match.rounds })}
      onclick={() => household.play('party', { type: 'open', matchId: match.id })}
      {@attach place === 0 && takeFocus}
    />
  {/each}
</Dialog>
