import type { Worker } from 'node:worker_threads';
import { MAX_READING_MEGABYTES, MAX_READING_SECONDS } from '../../shared/words/limits';
import { jobRunner, JobSession, type JobLimits } from '../workers/run-job';
import { Drafts } from './drafts';
import { Editor } from './editor';
import { Importer } from './importer';
import type { ListJobs } from './jobs';
import { Library } from './library';
import { listsFolder } from './list-file';
import { ListStore, type ListSurroundings } from './list-store';
import { Playing } from './playing';
import { Turns } from './turns';

export interface WordListsOptions extends ListSurroundings {
  /** Starts worker.ts. */
  startWorker: () => Worker;
  limits?: JobLimits;
}

const READING_LIMITS: JobLimits = {
  seconds: MAX_READING_SECONDS,
  megabytes: MAX_READING_MEGABYTES,
};

/** The built-in word lists and a family's own, with one part for each job. */
export class WordLists {
  readonly library: Library;
  readonly playing: Playing;
  readonly editor: Editor;
  readonly importer: Importer;
  #drafts: Drafts | undefined;

  constructor(private readonly options: WordListsOptions) {
    const { startWorker, limits = READING_LIMITS } = options;
    const runJob = jobRunner<ListJobs>(startWorker, limits);
    const turns = new Turns(() => new ListStore(options, runJob));
    this.library = new Library(turns, options);
    this.playing = new Playing(turns, options);
    this.editor = new Editor(turns, runJob, () => this.drafts);
    this.importer = new Importer(turns, () => new JobSession(startWorker, limits), options.t);
  }

  get drafts(): Drafts {
    return (this.#drafts ??= new Drafts(listsFolder(this.options.dataFolder), this.options.disk));
  }
}
