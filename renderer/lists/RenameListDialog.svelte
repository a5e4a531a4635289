<script lang="ts">
  import type { Result } from '../../shared/base/result';
  import { useApp } from '../state/app.svelte';
  import { takeFocus } from '../widgets/focus';
  import FormDialog from '../widgets/FormDialog.svelte';
  import TextField from '../widgets/TextField.svelte';

  interface Props {
    name: string;
    onsave: (name: string) => Promise<Result<unknown>>;
    onclose: () => void;
  }

  let { name: before, onsave, onclose }: Props = $props();

  const { t } = useApp();

  let name = $derived(before);
</script>

<FormDialog
  title={t('lists.renameTitle')}
  action={t('common.save')}
  onsubmit={() => onsave(name)}
  hasChanges={name !== before}
  {onclose}
>
  <TextField label={t('lists.name')} bind:value={name} {@attach takeFocus} />
</FormDialog>
