<!-- @component The two ways out for something that was removed. Until one is taken, it is kept. -->
<script lang="ts">
  import Trash from 'virtual:icon/trash';
  import Undo from 'virtual:icon/undo-2';
  import type { Showable } from '../../shared/base/message';
  import Button from './Button.svelte';
  import ConfirmDialog from './ConfirmDialog.svelte';
  import { useHost } from './host';

  interface Props {
    name: Showable;
    /** What would be lost. */
    warning: string;
    onbringback: () => unknown;
    onerase: () => unknown;
  }

  let { name, warning, onbringback, onerase }: Props = $props();

  const { t } = useHost();
  let isAsking = $state(false);
</script>

<Button icon={Undo} aria-label={t('common.bringBackNamed', { name })} onclick={onbringback}>
  {t('common.bringBack')}
</Button>
<Button
  icon={Trash}
  aria-label={t('common.eraseNamed', { name })}
  onclick={() => (isAsking = true)}
>
  {t('common.erase')}
</Button>

{#if isAsking}
  <ConfirmDialog
    title={t('common.eraseQuestion', { name })}
    action={t('common.erase')}
    keep={t('common.cancel')}
    onconfirm={onerase}
    onclose={() => (isAsking = false)}
  >
    {warning}
  </ConfirmDialog>
{/if}
