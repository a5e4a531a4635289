<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import { takeFocus } from './focus';

  interface Props {
    title: string;
    action: string;
    onconfirm: () => unknown;
    onclose: () => void;
    children: Snippet;
  }

  let { title, action, onconfirm, onclose, children }: Props = $props();

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{@render children()}</p>
  {#snippet actions()}
    <Button onclick={onclose} {@attach takeFocus}>Cancel</Button>
    <Button primary onclick={confirm}>{action}</Button>
  {/snippet}
</Dialog>
