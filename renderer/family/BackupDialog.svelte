<script lang="ts">
  import Download from 'virtual:icon/download';
  import Upload from 'virtual:icon/upload';
  import { message } from '../../shared/base/message';
  import type { Result } from '../../shared/base/result';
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

  const { t, ask, household, navigation, settings } = useApp();
  const feedback = new Feedback();
  let isReading = $state(false);
  let contents = $state.raw<BackupContents>();

  async function save(): Promise<void> {
    feedback.report(await ask('exportBackup'), (file) => message('backup.saved', { file }));
  }

  async function inspect(): Promise<void> {
    if (isReading) return;
    isReading = true;
    contents = feedback.report(await ask('inspectBackup').finally(() => (isReading = false)));
  }

  async function restore(): Promise<Result<unknown>> {
    const restored = await ask('restoreBackup');
    if (!restored.ok) return restored;
    // The game on screen may not be in the backup.
    navigation.show('home');
    household.adopt(restored.value);
    settings.stored = restored.value.settings;
    feedback.news = message('backup.restored', { folder: restored.value.keptIn });
    return restored;
  }
</script>

<Dialog title={t('backup.title')} help={BACKUP_HELP} {onclose}>
  <p>{t('backup.about')}</p>
  <div class="row">
    <Button primary icon={Download} onclick={save} {@attach takeFocus}>{t('backup.save')}</Button>
    <Button icon={Upload} unavailable={isReading} onclick={inspect}>{t('backup.open')}</Button>
  </div>
  <Problem problem={feedback.problem} />
  <p role="status" class={['anywhere', { well: isReading || feedback.news }]}>
    {isReading ? t('backup.reading') : t.text(feedback.news)}
  </p>
</Dialog>

{#if contents}
  {const { playerNames: names, games, lists, topTenEntries } = $derived(contents)}
  <FormDialog
    title={t('backup.question')}
    action={t('backup.restore')}
    onsubmit={restore}
    onclose={() => (contents = undefined)}
  >
    <p>{t('backup.madeOn', { day: t.day(contents.madeAt) })}</p>
    <ul class="well anywhere">
      <li>{t('backup.players', { count: names.length, names })}</li>
      <li>{t('backup.games', { games })}</li>
      <li>{t('backup.lists', { lists })}</li>
      <li>{t('backup.entries', { topTenEntries })}</li>
    </ul>
    <Problem problem={contents.damage} />
    <p>{t('backup.replaces')}</p>
  </FormDialog>
{/if}
