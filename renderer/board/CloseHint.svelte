<!-- @component Closes the coach's advice, by a click or by Esc. -->
<script lang="ts">
  import X from 'virtual:icon/x';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import { closesOnEscape } from './escape';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  const { t } = useApp();
</script>

<svelte:window onkeydowncapture={closesOnEscape(onclose)} />

<Button icon={X} aria-label={t('hint.close')} onclick={onclose} />
