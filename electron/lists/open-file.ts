// Runs in worker.ts, which stays for as long as the preview does.
import { accept, type Result } from '../../shared/base/result';
import { correct, type Corrected } from '../../shared/reader/correct';
import type { Corrections, Made, Memory } from '../../shared/reader/corrections';
import { lessonsToKeep, lessonsUsed } from '../../shared/reader/lessons/memory';
import { layoutOf, layoutTest } from '../../shared/reader/lessons/shape';
import { previewOf, type ReadPreview } from '../../shared/reader/preview';
import type { OnProgress } from '../workers/run-job';
import { pack } from './packed-list';
import { readContent, type Content, type FileReading } from './read-content';

export interface ToOpen {
  content: Content;
  /** The family's, the likeliest first. */
  languages: string[];
  /** The language of any list that was made from this very file. It comes before the file's own. */
  twin: string[];
  /** What was put right the last time that this very file was open. */
  earlier?: Corrections;
  /** What the family's lists have taught, the latest first. */
  memories: (Memory & { name: string })[];
}

export interface Shown extends ReadPreview {
  corrections: Corrections;
  handout?: FileReading['handout'];
}

export type Finished = { packed: Uint8Array; memory?: Memory } | { languages: string[] };

/** A file that has been read into tables. A correction starts from those, and not from the file. */
export class OpenFile {
  readonly #layout: string[];
  /** What the last sheet in this layout taught. */
  readonly #memory: ToOpen['memories'][number] | undefined;
  readonly #isPlain: boolean;
  /** The encoding and the separator decide what the tables are, so only they have it read again. */
  #readWith: Pick<Corrections, 'encoding' | 'separator'>;
  #latest: { key: string; corrected: Corrected } | undefined;

  private constructor(
    private readonly opened: ToOpen,
    private reading: FileReading,
  ) {
    this.#readWith = { encoding: opened.earlier?.encoding };
    this.#isPlain = previewOf(reading, reading.report).plain;
    this.#layout = this.#isPlain ? [] : layoutOf(reading.tables);
    const hasLayout = layoutTest(this.#isPlain ? [] : reading.tables);
    this.#memory = opened.memories.find(({ layout }) => layout.length > 0 && hasLayout(layout));
    const { list, stated } = reading;
    if (list.ok && !list.value.choices && !stated) this.#latest = { key: '{}', corrected: reading };
  }

  static async read(opened: ToOpen, onProgress: OnProgress): Promise<Result<OpenFile>> {
    const {
      content,
      languages: [language = 'en'],
      earlier,
    } = opened;
    const reading = await readContent(
      content,
      { encoding: earlier?.encoding },
      language,
      onProgress,
    );
    return reading.ok ? accept(new OpenFile(opened, reading.value)) : reading;
  }

  /** As it was left last time, or else as the last sheet in this layout was put right. */
  show(): Promise<Result<Shown>> {
    const [{ earlier }, memory] = [this.opened, this.#memory];
    if (earlier || !memory || (memory.lessons.length === 0 && !memory.separator))
      return this.correct(earlier ?? {});
    const { from: name = memory.name, lessons, separator } = memory;
    return this.correct({ recalled: { name, lessons, separator } });
  }

  async correct(corrections: Corrections, made?: Made): Promise<Result<Shown>> {
    const corrected = await this.#corrected(corrections, made);
    if (!corrected.ok) return corrected;
    const { encoding, handout, report } = this.reading;
    const preview = previewOf(corrected.value, corrected.value.report);
    const plain = this.#isPlain && preview.plain;
    const isUntouched = Object.keys(corrections).length === 0;
    const odd = report.assumptions.find(({ id }) => isUntouched && id === 'assumed.odd');
    return accept({ ...preview, plain, odd, encoding, corrections, handout });
  }

  async finish(corrections: Corrections): Promise<Result<Finished>> {
    const corrected = await this.#corrected(corrections);
    const list = corrected.ok ? corrected.value.list : corrected;
    if (!list.ok) return list;
    if (list.value.choices) return accept({ languages: list.value.choices });
    const packed = pack(list.value);
    return accept({ packed, memory: this.#isPlain ? undefined : this.#toRemember(corrections) });
  }

  /** A list that was only accepted teaches nothing new. It keeps the lessons that changed it. */
  #toRemember(corrections: Corrections): Memory | undefined {
    const [{ tables }, { recalled }] = [this.reading, corrections];
    const [used, own] = [lessonsUsed(tables, corrections), lessonsToKeep(tables, corrections)];
    const { separator } = this.#readWith;
    const lessons = [...used, ...own];
    const memory = { at: new Date().toISOString(), layout: this.#layout, lessons, separator };
    const isUndone = this.#memory && !recalled;
    if (own.length > 0 || corrections.separator || isUndone) return memory;
    if (!recalled || (used.length === 0 && !separator)) return undefined;
    return { ...memory, at: this.#memory?.at ?? memory.at, from: recalled.name };
  }

  async #corrected(corrections: Corrections, made?: Made): Promise<Result<Corrected>> {
    const { content, languages, twin } = this.opened;
    const { encoding, separator = corrections.recalled?.separator } = corrections;
    if (encoding !== this.#readWith.encoding || separator !== this.#readWith.separator) {
      const reading = await readContent(content, { encoding, separator }, languages[0] ?? 'en');
      if (!reading.ok) return reading;
      [this.reading, this.#readWith, this.#latest] = [
        reading.value,
        { encoding, separator },
        undefined,
      ];
    }
    const key = JSON.stringify(corrections);
    const likeliest = [...twin, this.reading.stated ?? [], ...languages].flat();
    if (this.#latest?.key !== key || made)
      this.#latest = { key, corrected: correct(this.reading, corrections, likeliest, made) };
    return accept(this.#latest.corrected);
  }
}
