<script lang="ts">
  import { shortcutKey } from '../../../shared/controls/keys';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { takeFocus } from '../../widgets/focus';

  interface Props {
    onerase: () => void;
    onclose: () => void;
  }

  let { onerase, onclose }: Props = $props();

  const { t } = useApp();

  function erase(): void {
    onerase();
    onclose();
  }

  function onKey(event: KeyboardEvent): void {
    // Shift may be on its way to a capital Y.
    if (event.key === 'Shift') return;
    event.preventDefault();
    if (shortcutKey(event) === 'Y') erase();
    else onclose();
  }
</script>

<Dialog title={t('erase.title')} onkeydown={onKey} {onclose}>
  <p>
    {t('erase.question')}
  </p>
  {#snippet actions()}
    <Button onclick={onclose} {@attach takeFocus}>{t('common.keep')}</Button>
    <Button primary key="Y" onclick={erase}>{t('erase.confirm')}</Button>
  {/snippet}
</Dialog>
