<script lang="ts">
  import type { Snippet } from 'svelte';
  import { refuse, type Result } from '../../shared/result';
  import { LISTS_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import type { OnKept } from '../state/list-import.svelte';
  import FormDialog from '../widgets/FormDialog.svelte';
  import TextField from '../widgets/TextField.svelte';
  import WordsField from './WordsField.svelte';

  interface Props {
    title: string;
    label: string;
    action: string;
    name: string;
    onkept: OnKept;
    onclose: () => void;
    children?: Snippet;
  }

  let { title, label, action, name, onkept, onclose, children }: Props = $props();

  const { t, listImport } = useApp();

  let text = $state('');

  async function submit(): Promise<Result<unknown>> {
    if (!text.trim()) return refuse('lists.typeFirst');
    const preview = await listImport.paste(name, text);
    if (preview.ok) void listImport.offer({ ...preview.value, name }, onkept);
    return preview;
  }
</script>

<FormDialog {title} help={LISTS_HELP} {action} onsubmit={submit} {onclose}>
  <WordsField {label} bind:value={text} />
  <TextField label={t('lists.name')} bind:value={name} />
  {@render children?.()}
</FormDialog>
