import { accept, refuse } from '../../shared/base/result';
import type { Handlers } from '../../shared/bridge/contract';
import type { Translator } from '../../shared/messages/translator';
import { writeBackup } from '../backup/backup';
import { restore } from '../backup/restore';
import type { BackupJobs, Unpacked } from '../backup/unpack';
import { DataFolder } from '../data/data-folder';
import { FileDialogs } from '../window/file-dialogs';
import type { RunJob } from '../workers/run-job';

export function backupHandlers(
  data: DataFolder,
  dialogs: FileDialogs,
  runJob: RunJob<BackupJobs>,
  t: Translator,
): Handlers<`${'export' | 'inspect' | 'restore'}Backup`> {
  let inspected: Unpacked | undefined;
  return {
    exportBackup: async () => {
      const now = new Date();
      // Swedish dates run from the year to the day, so the files sort in order.
      const name = t('backup.fileName', { day: now.toLocaleDateString('sv') });
      const path = await dialogs.save(t('backup.saveTitle'), name, 'json');
      return path ? writeBackup(data, path, now) : null;
    },
    inspectBackup: async () => {
      const path = await dialogs.open(t('backup.openTitle'));
      if (!path) return null;
      const backup = await runJob('unpack', path);
      inspected = backup.ok ? backup.value : undefined;
      return backup.ok ? accept(backup.value.contents) : backup;
    },
    restoreBackup: async () => {
      const backup = inspected;
      if (!backup) return refuse('backup.chooseFirst');
      // Taken at once, so that a double click cannot start two restores.
      inspected = undefined;
      const kept = await restore(data, backup, new Date());
      if (!kept.ok) {
        inspected = backup;
        return kept;
      }
      return accept({
        ...data.family.household(),
        settings: data.settings.value,
        keptIn: kept.value,
      });
    },
  };
}
