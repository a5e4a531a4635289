<!-- @component Any number of the family's players, each a button that stays down. -->
<script lang="ts">
  import Check from 'virtual:icon/check';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import PlayerName from './PlayerName.svelte';

  interface Props {
    label: string;
    ids: string[];
  }

  let { label, ids = $bindable() }: Props = $props();

  const { household } = useApp();
  const labelId = $props.id();

  function toggle(id: string): void {
    ids = ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
  }
</script>

<div class="row" role="group" aria-labelledby={labelId}>
  <strong id={labelId}>{label}</strong>
  {#each household.roster.players as { id } (id)}
    <Button
      aria-pressed={ids.includes(id)}
      icon={ids.includes(id) ? Check : undefined}
      onclick={() => toggle(id)}
    >
      <PlayerName {id} />
    </Button>
  {/each}
</div>

<style>
  strong {
    width: 100%;
  }
</style>
