<script lang="ts">
  import { onMount } from 'svelte';
  import { cancelled, type Result } from '../../shared/base/result';
  import { LISTS_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import type { OnKept } from '../state/list-import.svelte';
  import FormDialog from '../widgets/FormDialog.svelte';
  import Problem from '../widgets/Problem.svelte';
  import { NewList } from './new-list.svelte';
  import NewListDetails from './NewListDetails.svelte';
  import WordsField from './WordsField.svelte';

  interface Props {
    onkept: OnKept;
    onclose: () => void;
  }

  let { onkept, onclose }: Props = $props();

  const app = useApp();
  const { t } = app;
  const list = new NewList(app, 'new', t('lists.newName'), (kept) => {
    onkept(kept);
    onclose();
  });
  const { draft } = list;

  /** It closes when the list is kept, which may be after a preview. */
  async function read(text?: string): Promise<Result<unknown>> {
    await list.read(text);
    return cancelled();
  }

  onMount(() => app.listImport.takeDrops(() => list.wanted));
</script>

<FormDialog
  title={t('lists.new')}
  help={LISTS_HELP}
  action={t('lists.add')}
  onsubmit={read}
  {onclose}
>
  <WordsField
    label={t('lists.typeWords')}
    about={t('lists.pasteHow')}
    {draft}
    onlargepaste={read}
  />
  <NewListDetails {list} />
  <Problem problem={list.problem} />
</FormDialog>
