import type { Handlers } from '../../shared/bridge/contract';
import { accept, refuse } from '../../shared/result';
import { contentsOf, readBackup, writeBackup, type Backup } from '../storage/backup';
import type { DataFolder } from '../storage/data-folder';
import { restore } from '../storage/restore';
import type { FileDialogs } from '../window/file-dialogs';

export function backupHandlers(
  data: DataFolder,
  dialogs: FileDialogs,
): Handlers<`${'export' | 'inspect' | 'restore'}Backup`> {
  let inspected: Backup | undefined;
  return {
    exportBackup: async () => {
      const now = new Date();
      const path = await dialogs.save(
        'Save a backup',
        `Guesswork backup ${now.toLocaleDateString('sv')}.json`,
      );
      return path ? writeBackup(data, path, now) : null;
    },
    inspectBackup: async () => {
      const path = await dialogs.open('Restore a backup');
      if (!path) return null;
      const backup = readBackup(path);
      inspected = backup.ok ? backup.value : undefined;
      return backup.ok ? accept(contentsOf(backup.value)) : backup;
    },
    restoreBackup: async () => {
      const backup = inspected;
      if (!backup) return refuse('Choose a backup first.');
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
