import { serveJobs } from '../workers/run-job';
import { BACKUP_JOBS, type BackupJobs } from './jobs';

serveJobs<BackupJobs>(BACKUP_JOBS);
