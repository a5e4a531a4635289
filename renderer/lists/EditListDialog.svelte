<script lang="ts">
  import { untrack } from 'svelte';
  import { message, type Message } from '../../shared/base/message';
  import type { Result } from '../../shared/base/result';
  import { MAX_PASTED_LINES } from '../../shared/words/limits';
  import type { ListSummary } from '../../shared/words/types';
  import { LISTS_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import FormDialog from '../widgets/FormDialog.svelte';
  import Problem from '../widgets/Problem.svelte';
  import TextField from '../widgets/TextField.svelte';
  import { ListDraft } from './list-draft.svelte';
  import WordsField from './WordsField.svelte';

  interface Props {
    list: Pick<ListSummary, 'id' | 'name'>;
    text: string;
    onsaved?: () => void;
    onclose: () => void;
  }

  let { list, text, onsaved, onclose }: Props = $props();

  const { t, ask, lists } = useApp();
  const draft = untrack(() => new ListDraft(ask, list.id, { name: list.name, text }));

  let problem = $state.raw<Message>();

  async function save(): Promise<Result<unknown>> {
    problem = undefined;
    const done = onsaved;
    const saved = await ask('saveList', { id: list.id, name: draft.name, text: draft.text });
    if (!saved.ok) return saved;
    draft.discard();
    await lists.refresh();
    done?.();
    return saved;
  }
</script>

<FormDialog
  title={t('lists.editTitle')}
  help={LISTS_HELP}
  action={t('common.save')}
  onsubmit={save}
  {onclose}
>
  <TextField label={t('lists.name')} bind:value={() => draft.name, (name) => (draft.name = name)} />
  <WordsField
    label={t('lists.words')}
    about={t('lists.howTo')}
    {draft}
    onlargepaste={() => (problem = message('lists.tooMuchToPaste', { most: MAX_PASTED_LINES }))}
  />
  <Problem {problem} />
</FormDialog>
