import { basename } from 'node:path';
import type { Message } from '../../shared/base/message';
import { accept, cancelled, refuse, type Result } from '../../shared/base/result';
import type { Keeping } from '../../shared/bridge/contract';
import type { Translator } from '../../shared/messages/translator';
import type { Corrections, Made } from '../../shared/reader/corrections';
import type { Preview } from '../../shared/reader/preview';
import { familyLanguages } from '../../shared/words/choosing-language';
import { checkListName } from '../../shared/words/list-names';
import type { JobSession, OnProgress } from '../workers/run-job';
import type { ListJobs } from './jobs';
import { keep, madeFrom, type KeepingAnswers } from './keeping';
import { checksumOf } from './list-file';
import type { ListStore } from './list-store';
import { nameFromFile } from './names';
import type { ToOpen } from './open-file';
import { contentsOf } from './packed-list';
import type { Content } from './read-content';
import { cannotOpen, contentAt, withinSizeLimit } from './source-file';
import type { Turns } from './turns';

export type Incoming =
  { path: string } | { name: string; bytes: Uint8Array } | { name: string; text: string };

interface Pending {
  session: JobSession<ListJobs>;
  fileName: string;
  /** What the list is called, unless the parent says otherwise. */
  name: string;
  /** Tells this file from another of the same name. */
  checksum: string;
  alreadyKept: boolean;
  capitalsCount?: boolean;
  corrections: Corrections;
}

const NOTHING_OPEN = refuse('lists.nothingOpen');

async function contentOf(incoming: Incoming): Promise<Result<Content>> {
  if ('path' in incoming) return contentAt(incoming.path);
  const bytes = withinSizeLimit('text' in incoming ? Buffer.from(incoming.text) : incoming.bytes);
  if (!bytes.ok) return bytes;
  return accept('text' in incoming ? { text: incoming.text } : { bytes: bytes.value });
}

/**
 * The latest first, and a list that was corrected before those that pass its lessons on.
 * A deleted list's count too, since last week's is often deleted.
 */
async function memoriesIn(store: ListStore): Promise<ToOpen['memories']> {
  return (await store.storedLists())
    .flatMap(({ id, header: { reading } }) =>
      reading?.memory ? { ...reading.memory, name: store.nameOf(id) } : [],
    )
    .sort((a, b) => b.at.localeCompare(a.at) || Number(!b.from) - Number(!a.from));
}

/** Holds the one list that has been read but not yet kept, and the worker that read it. */
export class Importer {
  #session: JobSession<ListJobs> | undefined;
  #pending: Pending | undefined;
  /** The last preview that was corrected and not kept. Opening the same words carries on from it. */
  #abandoned: Pick<Pending, 'checksum' | 'corrections'> | undefined;

  constructor(
    private readonly turns: Turns,
    private readonly startSession: () => JobSession<ListJobs>,
    private readonly t: Translator,
  ) {}

  /** The family's, the likeliest first. `players` are those that the players have the app speak. */
  async languages(players: readonly string[] = []): Promise<string[]> {
    const lists = await this.turns.read((store) => store.ownLists());
    return familyLanguages(
      this.t.language,
      lists.map(({ packed }) => contentsOf(packed)),
      players,
    );
  }

  async open(
    incoming: Incoming,
    onProgress?: OnProgress,
    players?: readonly string[],
  ): Promise<Result<Preview>> {
    this.cancel();
    const session = (this.#session = this.startSession());
    const fileName = 'path' in incoming ? basename(incoming.path) : incoming.name;
    const fail = (problem: Message): Result<never> => {
      session.end();
      return session === this.#session ? cannotOpen(fileName, problem) : cancelled();
    };
    const read = await contentOf(incoming);
    if (!read.ok) return fail(read.problem);
    const content = read.value;
    const checksum = checksumOf('bytes' in content ? content.bytes : Buffer.from(content.text));
    const { name: known, twin, earlier, memories } = await this.#known(fileName, checksum);
    const languages = [...new Set([...twin, ...(await this.languages(players))])];
    onProgress?.(0);
    const shown = await session.run(
      'open',
      { content, languages, twin, earlier, memories },
      { onProgress },
    );
    if (!shown.ok) return fail(shown.problem);
    const { problem, tables, corrections, handout } = shown.value;
    if (problem && tables.every(({ size }) => size === 0)) return fail(problem);
    if (session !== this.#session) return cancelled();
    const alreadyKept = twin.length > 0;
    const { name = known, capitalsCount } = (!alreadyKept && handout) || {};
    this.#pending = { session, fileName, name, checksum, alreadyKept, capitalsCount, corrections };
    onProgress?.(1);
    return accept({ ...shown.value, name, alreadyKept });
  }

  async reread(corrections: Corrections, made?: Made): Promise<Result<Preview>> {
    if (!this.#pending) return NOTHING_OPEN;
    const { session, fileName, name, checksum, alreadyKept } = this.#pending;
    this.#pending.corrections = corrections;
    this.#abandoned = { checksum, corrections };
    const shown = await session.run('correct', { corrections, made });
    return shown.ok
      ? accept({ ...shown.value, name, alreadyKept })
      : cannotOpen(fileName, shown.problem);
  }

  async keep(answers: KeepingAnswers = {}): Promise<Result<Keeping>> {
    const pending = this.#pending;
    if (!pending) return NOTHING_OPEN;
    const name = checkListName(answers.name ?? pending.name);
    if (!name.ok) return name;
    const { session, fileName: origin, checksum } = pending;
    const { language } = answers;
    const corrections = language ? { ...pending.corrections, language } : pending.corrections;
    const finished = await session.run('finish', corrections);
    if (!finished.ok) return finished;
    if ('languages' in finished.value) return accept(finished.value);
    const { packed, memory } = finished.value;
    const reading = { checksum, corrections, memory };
    const kept = await this.turns.change(async (store) => {
      const result = await keep(store, { name: name.value, packed, origin, reading }, answers);
      if (result.ok && 'list' in result.value && pending.capitalsCount !== undefined)
        store.setCapitalsCount(result.value.list.id, pending.capitalsCount);
      return result;
    });
    if (kept.ok && 'list' in kept.value && this.#pending === pending) {
      this.#abandoned = undefined;
      this.cancel();
    }
    return kept;
  }

  cancel(): void {
    this.#session?.end();
    this.#session = this.#pending = undefined;
  }

  /** What the family's lists say of this file. `twin` is the language of any list made from it. */
  #known(
    fileName: string,
    checksum: string,
  ): Promise<Pick<ToOpen, 'earlier' | 'memories'> & { name: string; twin: string[] }> {
    const abandoned = this.#abandoned?.checksum === checksum ? this.#abandoned : undefined;
    return this.turns.read(async (store) => {
      const [twin] = await madeFrom(store, fileName, checksum);
      const readings = (await store.ownLists()).map(({ header }) => header.reading);
      const earlier =
        abandoned ??
        twin?.header.reading ??
        readings.find((reading) => reading?.checksum === checksum);
      return {
        name: twin ? store.nameOf(twin.id) : nameFromFile(fileName, this.t),
        twin: twin ? [contentsOf(twin.packed).language] : [],
        earlier: earlier?.corrections,
        memories: await memoriesIn(store),
      };
    });
  }
}
