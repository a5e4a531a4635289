<script lang="ts">
  import type { Result } from '../../shared/result';
  import { LISTS_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import { takeFocus } from '../widgets/focus';
  import FormDialog from '../widgets/FormDialog.svelte';
  import TextField from '../widgets/TextField.svelte';
  import WordsField from './WordsField.svelte';

  interface Props {
    name: string;
    /** Without it, only the name can be changed. */
    text?: string;
    onsave: (name: string, text?: string) => Promise<Result<unknown>>;
    onclose: () => void;
  }

  let { name, text, onsave, onclose }: Props = $props();

  const { t } = useApp();

  const isRenaming = $derived(text === undefined);
</script>

<FormDialog
  title={t(isRenaming ? 'lists.renameTitle' : 'lists.editTitle')}
  help={LISTS_HELP}
  action={t('common.save')}
  onsubmit={() => onsave(name, text)}
  {onclose}
>
  <TextField label={t('lists.name')} bind:value={name} {@attach isRenaming && takeFocus} />
  {#if text !== undefined}<WordsField label={t('lists.words')} bind:value={text} />{/if}
</FormDialog>
