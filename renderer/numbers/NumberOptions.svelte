<script lang="ts">
  import Dialog from '../widgets/Dialog.svelte';
  import Switch from '../widgets/Switch.svelte';
  import type { NumberTable } from './table.svelte';

  interface Props {
    table: NumberTable;
    onclose: () => void;
  }

  let { table, onclose }: Props = $props();

  const { options } = $derived(table.save);
</script>

<Dialog title="Options" {onclose}>
  <Switch
    label="Beginner's help"
    about="Marks which digit earned each answer."
    checked={options.beginnerHelp}
    onchange={(beginnerHelp) => table.setOptions({ beginnerHelp })}
  />
  <Switch
    label="Check my guess"
    about="Before a guess is spent, points out an earlier one that rules it out."
    checked={options.checkGuess}
    onchange={(checkGuess) => table.setOptions({ checkGuess })}
  />
  <p class="note">
    A game played with either of these, or with a hint, is marked “with help” and sets no record.
  </p>
  {#if table.id === 'bagels'}
    <Switch
      label="Swap Pico and Fermi"
      about="Pico means the right place and Fermi the wrong one, as some classrooms play."
      checked={options.swapWords}
      onchange={(swapWords) => table.setOptions({ swapWords })}
    />
  {/if}
</Dialog>
