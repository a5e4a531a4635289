<!-- @component Closes the coach's advice, by a click or by Esc. -->
<script lang="ts">
  import X from 'virtual:icon/x';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import { isEscapeForPanel } from '../widgets/shortcuts';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  const { t } = useApp();

  function closeOnEscape(event: KeyboardEvent): void {
    if (!isEscapeForPanel(event)) return;
    // A second Esc is for the panel's own button.
    event.preventDefault();
    onclose();
  }
</script>

<svelte:window onkeydowncapture={closeOnEscape} />

<Button icon={X} aria-label={t('hint.close')} onclick={onclose} />
