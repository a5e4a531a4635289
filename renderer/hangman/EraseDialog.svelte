<script lang="ts">
  import { shortcutKey } from '../../shared/keys';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { takeFocus } from '../widgets/focus';

  interface Props {
    onerase: () => void;
    onclose: () => void;
  }

  let { onerase, onclose }: Props = $props();

  function erase(): void {
    onerase();
    onclose();
  }

  function onKey(event: KeyboardEvent): void {
    // Shift may be on its way to a capital Y, and a repeat is the F that opened this.
    if (event.repeat || event.key === 'Shift') return;
    event.preventDefault();
    if (shortcutKey(event) === 'Y') erase();
    else onclose();
  }
</script>

<Dialog title="Erase the Top Ten?" onkeydown={onKey} {onclose}>
  <p>
    Press Y to erase it. Any other key keeps it. You can undo this until the next score goes in.
  </p>
  {#snippet actions()}
    <Button onclick={onclose} {@attach takeFocus}>Keep it</Button>
    <Button primary key="Y" onclick={erase}>Erase it</Button>
  {/snippet}
</Dialog>
