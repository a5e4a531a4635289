<script lang="ts">
  import Download from 'virtual:icon/download';
  import Upload from 'virtual:icon/upload';
  import type { BackupContents } from '../../shared/bridge/contract';
  import type { Result } from '../../shared/result';
  import { counted, listed } from '../../shared/text';
  import { ask } from '../app/bridge';
  import { household } from '../app/household.svelte';
  import { settings } from '../settings/settings.svelte';
  import Button from '../widgets/Button.svelte';
  import { dayText } from '../widgets/dates';
  import Dialog from '../widgets/Dialog.svelte';
  import { Feedback } from '../widgets/feedback.svelte';
  import { takeFocus } from '../widgets/focus';
  import FormDialog from '../widgets/FormDialog.svelte';
  import Problem from '../widgets/Problem.svelte';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  const feedback = new Feedback();
  let contents = $state.raw<BackupContents>();

  async function save(): Promise<void> {
    feedback.report(await ask('exportBackup'), (name) => `Everything is saved in ${name}.`);
  }

  async function inspect(): Promise<void> {
    contents = feedback.report(await ask('inspectBackup'));
  }

  async function restore(): Promise<Result<unknown>> {
    const restored = await ask('restoreBackup');
    if (!restored.ok) return restored;
    household.adopt(restored.value);
    settings.stored = restored.value.settings;
    feedback.news = `The backup is restored. What was here before is kept in ${restored.value.keptIn}`;
    return restored;
  }
</script>

<Dialog title="Backup" help="backup" {onclose}>
  <p>
    One file holds every player, their games and progress, your own word lists and the Top Ten. Keep
    it somewhere safe, or carry it to another computer.
  </p>
  <div class="row">
    <Button primary icon={Download} onclick={save} {@attach takeFocus}>Save a backup…</Button>
    <Button icon={Upload} onclick={inspect}>Restore a backup…</Button>
  </div>
  <Problem text={feedback.problem} />
  <p role="status" class={['anywhere', { well: feedback.news }]}>{feedback.news}</p>
</Dialog>

{#if contents}
  <FormDialog
    title="Restore this backup?"
    action="Restore"
    onsubmit={restore}
    onclose={() => (contents = undefined)}
  >
    <p>It was made on {dayText(contents.madeAt)}, and holds:</p>
    <ul class="well anywhere">
      <li>{counted(contents.playerNames.length, 'player')}: {listed(contents.playerNames)}</li>
      <li>{counted(contents.games, 'finished game')}</li>
      <li>{counted(contents.lists, 'word list')} of your own</li>
      <li>{counted(contents.topTenEntries, 'Top Ten entry', 'Top Ten entries')}</li>
    </ul>
    <p>It replaces everything on this computer. A copy of what is here now will be kept.</p>
  </FormDialog>
{/if}
