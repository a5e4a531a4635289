<!-- @component Takes the words of a new list, typed or pasted. It stays under the preview until they are kept. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Message } from '../../shared/messages/message';
  import { cancelled, refuse, wasCancelled, type Result } from '../../shared/result';
  import { checkListName } from '../../shared/words/list-names';
  import { LISTS_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import type { OnKept } from '../state/list-import.svelte';
  import FormDialog from '../widgets/FormDialog.svelte';
  import Problem from '../widgets/Problem.svelte';
  import TextField from '../widgets/TextField.svelte';
  import { ListDraft } from './list-draft.svelte';
  import WordsField from './WordsField.svelte';

  interface Props {
    /** Names its draft. */
    id: string;
    title: string;
    label: string;
    action: string;
    name: string;
    onkept: OnKept;
    onclose: () => void;
    /** Why it cannot go ahead yet, for what `children` ask. */
    check?: () => Result<unknown>;
    children?: Snippet;
    aside?: Snippet;
  }

  let { id, title, label, action, name, onkept, onclose, check, children, aside }: Props = $props();

  const { t, ask, listImport } = useApp();
  const draft = untrack(() => new ListDraft(ask, id, { name, text: '' }));

  let problem = $state.raw<Message>();

  async function read(text: string): Promise<Result<unknown>> {
    problem = undefined;
    const refusal = [checkListName(draft.name), check?.()].find((result) => result?.ok === false);
    if (!text.trim() || refusal) return refusal ?? refuse('lists.typeFirst');
    const [keep, close] = [onkept, onclose];
    const read = await listImport.paste(draft.name, text, (list) => {
      draft.discard();
      close();
      keep(list);
    });
    return read.ok ? cancelled() : read;
  }

  async function readAtOnce(text: string): Promise<void> {
    const result = await read(text);
    if (!result.ok && !wasCancelled(result)) problem = result.problem;
  }
</script>

<FormDialog {title} help={LISTS_HELP} {action} onsubmit={() => read(draft.text)} {onclose} {aside}>
  <WordsField {label} about={t('lists.pasteHow')} {draft} onlargepaste={readAtOnce} />
  <TextField label={t('lists.name')} bind:value={() => draft.name, (name) => (draft.name = name)} />
  {@render children?.()}
  <Problem {problem} />
</FormDialog>
