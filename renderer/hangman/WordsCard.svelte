<!-- @component The words that the next game will use, and the ways to change them. -->
<script lang="ts">
  import PencilLine from 'virtual:icon/pencil-line';
  import Repeat from 'virtual:icon/repeat';
  import { ask } from '../app/bridge';
  import { household } from '../app/household.svelte';
  import Scene from '../art/Scene.svelte';
  import ChosenWords from '../lists/ChosenWords.svelte';
  import Button from '../widgets/Button.svelte';
  import { Fetched } from '../widgets/fetched.svelte';
  import SpellingDialog from './SpellingDialog.svelte';
  import type { HangmanTable } from './table.svelte';

  interface Props {
    table: HangmanTable;
  }

  let { table }: Props = $props();

  let isPasting = $state(false);

  const playerId = $derived(household.player.id);
  const missed = new Fetched(() =>
    playerId ? ask('wordsToPractise', { edition: table.edition }) : undefined,
  );
</script>

<section class="card" aria-label="Words">
  <div class="scene"><Scene scene={table.save.scene} misses={0} outcome="playing" /></div>
  <div class="words">
    <ChosenWords game={table.edition}>
      <Button icon={PencilLine} onclick={() => (isPasting = true)}>Spelling practice</Button>
      {#if missed.value?.count}
        <Button icon={Repeat} onclick={() => table.practise()}>
          Practise missed words ({missed.value.count})
        </Button>
      {/if}
    </ChosenWords>
  </div>
</section>

{#if isPasting}<SpellingDialog edition={table.edition} onclose={() => (isPasting = false)} />{/if}

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    overflow: hidden;
  }

  .scene {
    contain: size;
    flex: 1 0 6rem;
    overflow: hidden;
  }

  .words {
    padding: var(--space-3) var(--space-4) var(--space-4);
    border-top: var(--border);
  }
</style>
