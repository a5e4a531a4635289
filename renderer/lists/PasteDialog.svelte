<script lang="ts">
  import type { Snippet } from 'svelte';
  import { refuse, type Result } from '../../shared/result';
  import FormDialog from '../widgets/FormDialog.svelte';
  import TextField from '../widgets/TextField.svelte';
  import { listImport, type OnKept } from './list-import.svelte';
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

  let text = $state('');

  async function submit(): Promise<Result<unknown>> {
    if (!text.trim()) return refuse('Type or paste some words first.');
    const preview = await listImport.paste(name, text);
    if (preview.ok) void listImport.offer({ ...preview.value, name }, onkept);
    return preview;
  }
</script>

<FormDialog {title} help="lists" {action} onsubmit={submit} {onclose}>
  <WordsField {label} bind:value={text} />
  <TextField label="List name" bind:value={name} />
  {@render children?.()}
</FormDialog>
