import { serveJobs } from '../workers/run-job';
import { unpackBackup, type BackupJobs } from './unpack';

serveJobs<BackupJobs>({ unpack: async (path) => unpackBackup(path) });
