import { message, type Message } from '../../base/message';
import { accept, refuse, type Result } from '../../base/result';
import { MAX_COLUMNS } from '../../words/limits';
import { hasLetter, tidy } from '../../words/spelling';
import { roleOf, type Role } from '../columns/column-names';
import type { Use } from '../corrections';
import { Report } from '../report';
import { HEADING_LINE, linesOf, rowOf, type Grid, type Row, type Section } from '../source';
import { DEEPEST_NESTING } from '../thresholds';

const CONTAINER = /^(?:word_?list|list|items|entries|data|results|cards|categories)$/i;
const GROUP_NAME = /^(?:name|title|label)$/i;

/** Begins the stand-in name of a column that has only a place. */
const UNNAMED = '\u0001';

type Field = [name: string, value: unknown];

export function isJson(text: string): boolean {
  return /^\s*(?:\[\s*(?:["'[{]|\]\s*$|\d+\s*,)|\{\s*["}])/.test(text);
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function isFlat([, value]: Field): boolean {
  return !isNested(value);
}

function hasFlat(fields: readonly Field[], role: Role): boolean {
  return fields.some((field) => isFlat(field) && roleOf(field[0]) === role);
}

function textOf(value: unknown): string {
  if (!isNested(value)) return tidy(String(value ?? ''));
  const parts = Object.values(value).map((part) => (isNested(part) ? '…' : textOf(part)));
  return parts.join('; ');
}

/** Gathers the words from any nesting of lists and objects into one table. */
class Gatherer {
  readonly rows: Row[] = [];
  readonly names: string[] = [];
  /** A field that holds a list, such as a word's misspellings, is used only if its name says how. */
  readonly uses: (Use | undefined)[] = [];
  isTooDeep = false;
  readonly #columns = new Map<string, number>();
  readonly #sections = new Map<string, Section>();

  constructor(private readonly report: Report) {}

  gather(value: unknown, category: string | undefined, depth: number): void {
    if (!isNested(value)) this.#add([['word', value]], category);
    else if (depth > DEEPEST_NESTING) {
      this.isTooDeep = true;
      this.#skip('…', message('skipped.deep'));
    } else if (!Array.isArray(value)) this.#gatherGroups(Object.entries(value), category, depth);
    else for (const item of value) this.#gatherItem(item, category, depth + 1);
  }

  #gatherItem(item: unknown, category: string | undefined, depth: number): void {
    const fields = isNested(item) ? Object.entries(item) : [];
    const isRecord = fields.length > 0 && (fields.every(isFlat) || hasFlat(fields, 'word'));
    if (!isRecord) this.gather(item, category, depth);
    else
      this.#add(
        Array.isArray(item) ? item.map((cell, at) => [`${UNNAMED}${at}`, cell]) : fields,
        category,
      );
  }

  #gatherGroups(fields: Field[], outer: string | undefined, depth: number): void {
    if (fields.every(isFlat)) {
      for (const field of fields) this.#addPair(field, outer);
      return;
    }
    const label = fields.find(
      (field) =>
        isFlat(field) &&
        (roleOf(field[0]) === 'category' || (depth > 0 && GROUP_NAME.test(field[0]))),
    );
    const category = label ? textOf(label[1]) : outer;
    for (const field of fields) {
      if (!isFlat(field)) this.#gatherNamed(field, category, depth + 1);
      else if (field !== label)
        this.#skip(`${field[0]}: ${textOf(field[1])}`, message('skipped.about'));
    }
  }

  /** The name is a word over its details, a category over its words, or just a wrapper. */
  #gatherNamed([name, value]: Field, category: string | undefined, depth: number): void {
    const fields = isNested(value) && !Array.isArray(value) ? Object.entries(value) : [];
    if (/^(?:meta|metadata|info)$/i.test(name)) this.#skip(name, message('skipped.about'));
    else if (hasFlat(fields, 'word')) this.#add(fields, category);
    else if (fields.every(isFlat) && hasFlat(fields, 'clue'))
      this.#add([['word', name], ...fields], category);
    else if (CONTAINER.test(name) || roleOf(name) === 'word') this.gather(value, category, depth);
    else {
      this.report.assume(message('assumed.groups'));
      this.gather(value, name, depth);
    }
  }

  #addPair([name, value]: Field, category: string | undefined): void {
    const clue = typeof value === 'string' ? value : '';
    this.#add(Object.entries(hasLetter(name) ? { word: name, clue } : { word: value }), category);
  }

  #add(fields: readonly Field[], category: string | undefined): void {
    const cells: string[] = [];
    for (const [name, value] of fields) {
      const column = this.#columnFor(name);
      if (column === undefined)
        this.report.assume(message('assumed.fields', { most: MAX_COLUMNS }));
      else cells[column] = textOf(value);
      if (column !== undefined && isNested(value) && !roleOf(name)) this.uses[column] = null;
    }
    const row = Array.from(cells, (cell = '') => cell);
    if (category && !this.#sections.has(category)) {
      this.#sections.set(category, { name: category, isCertain: true });
    }
    const section = this.#sections.get(category ?? '');
    if (section && section !== this.rows.at(-1)?.section) {
      this.rows.push({ ...rowOf(this.rows.length + 1, [section.name]), section, ...HEADING_LINE });
    }
    this.rows.push({ ...rowOf(this.rows.length + 1, row), section });
  }

  #columnFor(spelling: string): number | undefined {
    const name = tidy(spelling).toLowerCase();
    if (!this.#columns.has(name) && this.names.length < MAX_COLUMNS) {
      this.#columns.set(name, this.names.push(name.startsWith(UNNAMED) ? '' : tidy(spelling)) - 1);
    }
    return this.#columns.get(name);
  }

  #skip(source: string, reason: Message): void {
    this.report.skip({ line: this.rows.length + 1, source }, reason);
  }
}

function parse(text: string): Result<unknown> {
  try {
    return accept(JSON.parse(text));
  } catch (error) {
    try {
      // JSON Lines: a document on each line.
      return accept(linesOf(text).map((line): unknown => JSON.parse(line.text)));
    } catch {
      const detail = error instanceof Error ? tidy(error.message) : String(error);
      return refuse('unread.badJson', { detail });
    }
  }
}

function isGrid(value: unknown): value is unknown[][] {
  return Array.isArray(value) && value.every((row) => Array.isArray(row) && !row.some(isNested));
}

/** The words in parsed JSON or YAML. */
export function gridInData(data: unknown, report: Report): Result<Grid> {
  if (isGrid(data)) return accept({ rows: data.map((row, at) => rowOf(at + 1, row.map(textOf))) });
  const gatherer = new Gatherer(report);
  gatherer.gather(data, undefined, 0);
  const { rows, names, uses, isTooDeep } = gatherer;
  return isTooDeep && rows.length === 0
    ? refuse('unread.deep', { most: DEEPEST_NESTING })
    : accept({ rows, names, uses });
}

export function gridInJson(text: string, report: Report): Result<Grid> {
  const content = parse(text);
  return content.ok ? gridInData(content.value, report) : content;
}
