import { packBackup, type ToPack } from './pack';
import { unpackBackup, type Unpacked } from './unpack';

export type BackupJobs = {
  pack: [input: ToPack, file: string];
  unpack: [path: string, output: Unpacked];
};

export const BACKUP_JOBS = {
  pack: packBackup,
  unpack: async (path: string): Promise<ReturnType<typeof unpackBackup>> => unpackBackup(path),
};
