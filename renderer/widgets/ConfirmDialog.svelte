<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import { takeFocus } from './focus';

  interface Props {
    title: string;
    action: string;
    /** What the button says that leaves things as they are. It has the focus. */
    keep: string;
    onconfirm: () => unknown;
    onclose: () => void;
    children: Snippet;
  }

  let { title, action, keep, onconfirm, onclose, children }: Props = $props();

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p class="anywhere">{@render children()}</p>
  {#snippet actions()}
    <Button data-grave onclick={confirm}>{action}</Button>
    <Button primary onclick={onclose} {@attach takeFocus}>{keep}</Button>
  {/snippet}
</Dialog>
