<script lang="ts">
  import type { Edition } from '../../shared/hangman/editions';
  import { run } from '../app/run.svelte';
  import HangmanPlay from './HangmanPlay.svelte';
  import OptionsMenu from './OptionsMenu.svelte';
  import { HangmanTable } from './table.svelte';

  interface Props {
    id: Edition;
  }

  let { id }: Props = $props();

  const table = $derived(new HangmanTable(id));
  const track = $derived(run.now.track);
  const game = $derived(track && table.save[track]);
</script>

{#if track && game}
  {#key `${game.id} ${track}`}<HangmanPlay {table} {track} {game} />{/key}
{:else}
  <OptionsMenu {table} />
{/if}
