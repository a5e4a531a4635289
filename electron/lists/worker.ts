import { serveJobs } from '../workers/run-job';
import { LIST_JOBS, type ListJobs } from './jobs';

serveJobs<ListJobs>(LIST_JOBS);
