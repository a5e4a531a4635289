<!-- @component One of the family's players. Beyond a handful, the rest fold away behind a button. -->
<script lang="ts">
  import { displayName } from '../../shared/players/names';
  import type { Player } from '../../shared/players/roster';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { takeFocus } from '../widgets/focus';
  import PlayerName from './PlayerName.svelte';

  interface Props {
    label: string;
    value: string;
    onchange: (id: string) => void;
  }

  let { label, value, onchange }: Props = $props();

  const MOST_UNFOLDED = 5;
  const SHOWN_WHEN_FOLDED = 3;

  const { t, household } = useApp();

  let showsAll = $state(false);

  const { players } = $derived(household.roster);
  const shown = $derived.by((): Player[] => {
    if (players.length <= MOST_UNFOLDED) return players;
    const others = players.filter(({ id }) => id !== value).slice(0, SHOWN_WHEN_FOLDED - 1);
    return players.filter((player) => player.id === value || others.includes(player));
  });

  function choose(id: string): void {
    showsAll = false;
    onchange(id);
  }
</script>

<Choice
  labelAt="beside"
  {label}
  {value}
  options={shown.map((player) => ({ value: player.id, label: t.text(displayName(player)) }))}
  {onchange}
>
  {#snippet face(id)}<PlayerName {id} />{/snippet}
</Choice>
{#if shown.length < players.length}
  <Button onclick={() => (showsAll = true)}>
    {t('common.more', { count: players.length - shown.length })}
  </Button>
{/if}

{#if showsAll}
  <Dialog title={t('players.choose')} wide onclose={() => (showsAll = false)}>
    <div class="everyone">
      {#each players as { id } (id)}
        <Button
          aria-pressed={id === value}
          onclick={() => choose(id)}
          {@attach id === value && takeFocus}
        >
          <PlayerName {id} />
        </Button>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  .everyone {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11rem, 100%), 1fr));
    gap: var(--space-3) var(--space-2);
  }
</style>
