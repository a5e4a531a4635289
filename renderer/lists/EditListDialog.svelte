<script lang="ts">
  import { untrack } from 'svelte';
  import { message, type Message } from '../../shared/base/message';
  import { cancelled, type Result } from '../../shared/base/result';
  import type { Change } from '../../shared/words/edits';
  import { MAX_PASTED_LINES } from '../../shared/words/limits';
  import type { ListSummary } from '../../shared/words/types';
  import { LISTS_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import FormDialog from '../widgets/FormDialog.svelte';
  import Problem from '../widgets/Problem.svelte';
  import Switch from '../widgets/Switch.svelte';
  import TextField from '../widgets/TextField.svelte';
  import ChangesDialog from './ChangesDialog.svelte';
  import { ListDraft } from './list-draft.svelte';
  import WordsField from './WordsField.svelte';

  interface Props {
    list: ListSummary;
    text: string;
    onsaved?: () => void;
    onclose: () => void;
  }

  let { list, text, onsaved, onclose }: Props = $props();

  const { t, ask, lists } = useApp();
  const draft = untrack(() => new ListDraft(ask, list.id, { name: list.name, text }));

  let problem = $state.raw<Message>();

  let changes = $state.raw<Change[]>([]);
  let capitalsCount = $state(untrack(() => list.capitalsCount));

  async function saveWith(corrected: string[]): Promise<void> {
    const close = onclose;
    const saved = await save(corrected);
    if (saved.ok) close();
    else [changes, problem] = [[], saved.problem];
  }

  async function save(corrected?: string[]): Promise<Result<unknown>> {
    problem = undefined;
    const [done, { id }] = [onsaved, list];
    // First, since a correction is marked by it.
    if (capitalsCount !== undefined) await ask('setListCapitals', { id, count: capitalsCount });
    const saved = await ask('saveList', { id, name: draft.name, text: draft.text, corrected });
    if (!saved.ok) return saved;
    changes = saved.value.changes;
    if (changes.length > 0) return cancelled();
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
  onsubmit={() => save()}
  {onclose}
>
  <TextField label={t('lists.name')} bind:value={() => draft.name, (name) => (draft.name = name)} />
  <WordsField
    label={t('lists.words')}
    about={t('lists.howTo')}
    {draft}
    onlargepaste={() => (problem = message('lists.tooMuchToPaste', { most: MAX_PASTED_LINES }))}
  />
  {#if capitalsCount !== undefined}<Switch
      label={t('lists.capitals.yes')}
      checked={capitalsCount}
      onchange={(count) => (capitalsCount = count)}
    />{/if}
  <Problem {problem} />
</FormDialog>

{#if changes.length > 0}<ChangesDialog
    {changes}
    onanswered={saveWith}
    onclose={() => (changes = [])}
  />{/if}
