import { basename } from 'node:path';
import { accept, refuse, type Result } from '../../shared/base/result';
import type { Handlers, RequestName } from '../../shared/bridge/contract';
import type { Translator } from '../../shared/messages/translator';
import { writeBackup, type Work } from '../backup/backup';
import type { BackupJobs } from '../backup/jobs';
import { restore } from '../backup/restore';
import type { Unpacked } from '../backup/unpack';
import type { DataFolder } from '../data/data-folder';
import type { ExitGuard } from '../window/exit-guard';
import type { FileDialogs } from '../window/file-dialogs';
import type { RunJob } from '../workers/run-job';
import type { Messenger } from './messenger';

interface Parts {
  data: DataFolder;
  dialogs: Pick<FileDialogs, 'open' | 'save'>;
  messenger: Pick<Messenger, 'send'>;
  exitGuard: Pick<ExitGuard, 'waitFor'>;
  runJob: RunJob<BackupJobs>;
  t: Translator;
}

type Names = Extract<RequestName, `${string}Backup`> | 'cancelRestore';

export function backupHandlers(parts: Parts): Handlers<Names> {
  const { data, dialogs, messenger, exitGuard, runJob, t } = parts;
  let inspected: { file: string; backup: Unpacked } | undefined;
  let restoring = new AbortController();
  const pack: Work['pack'] = (input, watch) => runJob('pack', input, watch);

  function showing<T>(file: string, task: (work: Work) => Promise<Result<T>>): Promise<Result<T>> {
    const onProgress = (fraction: number | null): void =>
      messenger.send('backupProgress', fraction);
    onProgress(0);
    const outcome = task({ pack, onProgress }).finally(() => onProgress(null));
    exitGuard.waitFor(file, outcome);
    return outcome;
  }

  return {
    exportBackup: async () => {
      const now = new Date();
      // Swedish dates run from the year to the day, so the files sort in order.
      const name = t('backup.fileName', { day: now.toLocaleDateString('sv') });
      const path = await dialogs.save(t('backup.saveTitle'), name, 'json');
      return path ? showing(basename(path), (work) => writeBackup(data, path, now, work)) : null;
    },
    inspectBackup: async () => {
      const { signal } = (restoring = new AbortController());
      const path = await dialogs.open(t('backup.openTitle'));
      if (!path) return null;
      const backup = await runJob('unpack', path, { signal });
      inspected = backup.ok ? { file: basename(path), backup: backup.value } : undefined;
      return backup.ok ? accept(backup.value.contents) : backup;
    },
    restoreBackup: async () => {
      const [chosen, { signal }] = [inspected, restoring];
      if (!chosen) return refuse('backup.chooseFirst');
      // Taken at once, so that a double click cannot start two restores.
      inspected = undefined;
      const kept = await showing(chosen.file, (work) =>
        restore(data, chosen.backup, new Date(), { ...work, signal }),
      );
      if (!kept.ok) {
        if (!signal.aborted) inspected = chosen;
        return kept;
      }
      return accept({
        ...data.family.household(),
        settings: data.settings.value,
        keptIn: kept.value,
      });
    },
    cancelRestore: () => {
      inspected = undefined;
      restoring.abort();
    },
  };
}
