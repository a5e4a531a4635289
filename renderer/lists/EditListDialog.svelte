<script lang="ts">
  import type { Result } from '../../shared/result';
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

  const isRenaming = $derived(text === undefined);
</script>

<FormDialog
  title={isRenaming ? 'Rename list' : 'Edit list'}
  help="lists"
  action="Save"
  onsubmit={() => onsave(name, text)}
  {onclose}
>
  <TextField label="List name" bind:value={name} {@attach isRenaming && takeFocus} />
  {#if text !== undefined}<WordsField label="Words" bind:value={text} />{/if}
</FormDialog>
