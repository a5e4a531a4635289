<script lang="ts">
  import { GAMES } from '../../shared/games';
  import { EDITIONS, type Edition } from '../../shared/hangman/editions';
  import type { OnKept } from '../lists/list-import.svelte';
  import PasteDialog from '../lists/PasteDialog.svelte';
  import { playIn } from '../lists/play-in';
  import Choice from '../widgets/Choice.svelte';
  import { dayText } from '../widgets/dates';
  import { HangmanTable } from './table.svelte';

  interface Props {
    /** Without it, the dialog asks which. */
    edition?: Edition;
    onclose: () => void;
  }

  let { edition, onclose }: Props = $props();

  const OPTIONS = EDITIONS.map((value) => ({ value, label: GAMES[value].title }));

  let chosen = $derived(edition ?? 'children');

  // The list arrives after this dialog has closed, so the edition is taken while it is open.
  function startIn(target: Edition): OnKept {
    return (list) => {
      playIn(target, list);
      void new HangmanTable(target).newGame();
    };
  }
</script>

<PasteDialog
  title="Spelling practice"
  label="This week's words"
  action="Play"
  name="Spelling, {dayText(new Date().toISOString())}"
  onkept={startIn(chosen)}
  {onclose}
>
  {#if !edition}
    <Choice
      inline
      label="Play in"
      value={chosen}
      options={OPTIONS}
      onchange={(value) => (chosen = value)}
    />
  {/if}
</PasteDialog>
