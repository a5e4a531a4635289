<script lang="ts">
  import Bot from 'virtual:icon/bot';
  import CalendarDays from 'virtual:icon/calendar-days';
  import Hash from 'virtual:icon/hash';
  import KeyRound from 'virtual:icon/key-round';
  import type { NumberGame } from '../../shared/numbers/state';
  import Dialog from '../widgets/Dialog.svelte';
  import { takeFocus } from '../widgets/focus';
  import MenuItem from '../widgets/MenuItem.svelte';
  import CodeDialog from './CodeDialog.svelte';
  import DailyDialog from './DailyDialog.svelte';
  import SetNumberDialog from './SetNumberDialog.svelte';
  import type { NumberTable } from './table.svelte';

  interface Props {
    table: NumberTable;
    game: NumberGame;
    onclose: () => void;
  }

  let { table, game, onclose }: Props = $props();

  let chosen = $state<'set' | 'code' | 'daily'>();
</script>

{#if chosen === 'set'}
  <SetNumberDialog {table} {onclose} />
{:else if chosen === 'code'}
  <CodeDialog {onclose} />
{:else if chosen === 'daily'}
  <DailyDialog {onclose} />
{:else}
  <Dialog title="Play together" help="together" {onclose}>
    <MenuItem
      icon={KeyRound}
      label="Set a number for someone"
      about="One of you types a secret, and another guesses it."
      onclick={() => (chosen = 'set')}
      {@attach takeFocus}
    />
    <MenuItem
      icon={Bot}
      label="I'll guess yours"
      about="Think of a number, and the computer guesses it."
      onclick={() => table.setReverse({ rules: table.nextRules, rows: [] })}
    />
    <MenuItem
      icon={CalendarDays}
      label="Puzzle of the day"
      about="The same secret for everyone today."
      onclick={() => (chosen = 'daily')}
    />
    <MenuItem
      icon={Hash}
      label="Enter a puzzle code"
      about="Play the secret that someone else had."
      onclick={() => (chosen = 'code')}
    />
    {#if game.code}
      <p class="well">This game's puzzle code is <strong class="code">{game.code}</strong></p>
    {/if}
  </Dialog>
{/if}

<style>
  .well {
    text-align: center;
  }

  .code {
    font: 700 var(--text-title) var(--font-tile);
    user-select: all;
    white-space: nowrap;
  }
</style>
