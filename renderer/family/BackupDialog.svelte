<script lang="ts">
  import Download from 'virtual:icon/download';
  import Upload from 'virtual:icon/upload';
  import { onDestroy } from 'svelte';
  import { message, type Message } from '../../shared/base/message';
  import { wasCancelled, type Result } from '../../shared/base/result';
  import type { BackupContents } from '../../shared/bridge/contract';
  import { BACKUP_HELP } from '../help/topics';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { Feedback } from '../widgets/feedback.svelte';
  import { takeFocus } from '../widgets/focus';
  import FormDialog from '../widgets/FormDialog.svelte';
  import Problem from '../widgets/Problem.svelte';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  const { t, ask, household, navigation, notices, settings } = useApp();
  const feedback = new Feedback();
  let isReading = $state(false);
  let contents = $state.raw<BackupContents>();
  let isOpen = true;

  const isWorking = $derived(notices.backupProgress !== null);
  const isSaving = $derived(isWorking && !contents);
  const status = $derived(
    isSaving ? t('backup.saving') : isReading ? t('backup.reading') : t.text(feedback.news),
  );

  onDestroy(() => {
    isOpen = false;
    cancelRestore();
  });

  function cancelRestore(): void {
    void ask('cancelRestore');
  }

  /** Work can outlast this dialog, and how it ended must still be told. */
  function tell(outcome: Message, as: 'news' | 'problem' = 'news'): void {
    if (isOpen) feedback[as] = outcome;
    else notices.add(outcome);
  }

  async function save(): Promise<void> {
    feedback.report(null);
    const saved = await ask('exportBackup');
    if (saved?.ok) tell(message('backup.saved', { file: saved.value }));
    else if (saved) tell(saved.problem, 'problem');
  }

  async function inspect(): Promise<void> {
    feedback.report(null);
    isReading = true;
    contents = feedback.report(await ask('inspectBackup').finally(() => (isReading = false)));
  }

  async function restore(): Promise<Result<unknown>> {
    const restored = await ask('restoreBackup');
    if (restored.ok) {
      // The game on screen may not be in the backup.
      navigation.show('home');
      household.adopt(restored.value);
      settings.stored = restored.value.settings;
      tell(message('backup.restored', { folder: restored.value.keptIn }));
    } else if (wasCancelled(restored)) tell(message('backup.cancelled'));
    else if (!isOpen) tell(restored.problem);
    return restored;
  }

  function closeQuestion(): void {
    contents = undefined;
    cancelRestore();
  }
</script>

{#snippet progress(label: string)}
  <progress aria-label={label} value={notices.backupProgress}></progress>
{/snippet}

<Dialog title={t('backup.title')} help={BACKUP_HELP} {onclose}>
  <p>{t('backup.about')}</p>
  <div class="row">
    <Button
      primary
      icon={Download}
      unavailable={isReading || isWorking}
      onclick={save}
      {@attach takeFocus}
    >
      {t('backup.save')}
    </Button>
    <Button icon={Upload} unavailable={isReading || isWorking} onclick={inspect}>
      {t('backup.open')}
    </Button>
  </div>
  <Problem problem={feedback.problem} />
  <p role="status" class={['anywhere', { well: status }]}>{status}</p>
  {#if isSaving}{@render progress(status)}{/if}
</Dialog>

{#if contents}
  {const { playerNames: names, games, lists, recordings, topTenEntries } = $derived(contents)}
  <FormDialog
    title={t('backup.question')}
    action={t('backup.restore')}
    onsubmit={restore}
    onstop={cancelRestore}
    onclose={closeQuestion}
  >
    <p>{t('backup.madeOn', { day: t.day(contents.madeAt) })}</p>
    <ul class="well anywhere">
      <li>{t('backup.players', { count: names.length, names })}</li>
      <li>{t('backup.games', { games })}</li>
      <li>{t('backup.lists', { lists })}</li>
      {#if recordings > 0}<li>{t('backup.recordings', { recordings })}</li>{/if}
      <li>{t('backup.entries', { topTenEntries })}</li>
    </ul>
    <Problem problem={contents.damage} />
    <p role="status">{t(isWorking ? 'backup.restoring' : 'backup.replaces')}</p>
    {#if isWorking}{@render progress(t('backup.restoring'))}{/if}
  </FormDialog>
{/if}

<style>
  progress {
    width: 100%;
    height: var(--space-5);
  }
</style>
