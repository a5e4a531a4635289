// The app's own way to write a list: for the built-in lists, the editor and exports.
// It is read with no guessing, which is what lets any list come back exactly as it went out.
import { message, sentences } from '../../base/message';
import { refuseWith, type Result } from '../../base/result';
import { shortened } from '../../base/text';
import { LANGUAGES, UNKNOWN_LANGUAGE } from '../../languages/table';
import { handoutIn, handoutLines, type Handout } from '../../words/handout';
import { tidy } from '../../words/spelling';
import type { Entry } from '../../words/types';
import { splitClue } from '../clue';
import { collect, type WordList } from '../collect';
import { tableOfGrid } from '../columns/grid-table';
import { gather } from '../gather';
import { Report } from '../report';
import { HEADING_LINE, isText, linesOf, type Row, type Section, type Source } from '../source';
import { LONGEST_LOOK } from '../thresholds';

const SIGNATURE = '# Guesswork word list';

const LANGUAGE_LINE = /^# language: *([a-z]+) *$/im;
const LABELS = [message('column.word'), message('word.clue'), message('players.picture')];

const LINES_NAMED = 5;

export function isNotation(text: string): boolean {
  return text.trimStart().startsWith(SIGNATURE);
}

/** A backslash takes away the special meaning of the character after it. */
function unescaped(text: string): string {
  return text.replace(/\\([\\:#[])/g, '$1');
}

function clueIn(text: string): Pick<Entry, 'clue' | 'picture'> {
  return text.startsWith('\\') ? { clue: text.slice(1) } : splitClue(text);
}

function entryIn(text: string): Entry {
  const end = text.replace(/\\[\\:]/g, '..').search(/[:\t]/);
  if (end < 0) return { word: unescaped(text) };
  return { word: unescaped(text.slice(0, end)), ...clueIn(tidy(text.slice(end + 1))) };
}

export function sourceInNotation(content: string): Source {
  const rows: Row[] = [];
  let section: Section | undefined;
  for (const { line, source } of linesOf(content)) {
    const text = source.trim();
    if (text.startsWith('[') && text.endsWith(']')) {
      section = { name: text.slice(1, -1), isCertain: true };
      rows.push({ line, source, cells: [text], section, ...HEADING_LINE });
    } else if (!text.startsWith('#')) {
      const { word, clue = '', picture = '' } = entryIn(text);
      // A clue with no word is still a line to report.
      rows.push({ line, source, section, cells: [word || ' ', clue, picture] });
    }
  }
  const top = content.slice(0, LONGEST_LOOK);
  const language = LANGUAGE_LINE.exec(top)?.[1];
  return {
    handout: handoutIn(top),
    parts: [{ rows, names: [], labels: LABELS, uses: ['word', 'clue', 'picture'], isExact: true }],
    language: [...LANGUAGES, UNKNOWN_LANGUAGE].find((known) => known === language),
  };
}

/** Takes what it can, and reports the rest. */
export function listInNotation(content: string, report: Report, given?: string): Result<WordList> {
  const { parts, language } = sourceInNotation(content);
  const tables = parts.flatMap((part) => (isText(part) ? [] : tableOfGrid(part, report)));
  return collect(gather(tables, {}, report), { given: given ?? language }, report);
}

/** Takes all of the text or none of it. */
export function readNotation(content: string, language?: string): Result<WordList> {
  const report = new Report();
  const list = listInNotation(content, report, language);
  if (report.leftOutCount === 0) return list;
  const named = report.leftOut
    .slice(0, LINES_NAMED)
    .map(({ line, text, reason }) =>
      message('lists.badLine', { line, text: shortened(text, 30), reason }),
    );
  const count = report.leftOutCount - named.length;
  if (count > 0) named.push(message('lists.moreBadLines', { count }));
  return refuseWith(named.reduce((before, next) => sentences(before, next)));
}

function lineFor({ word, written = word, clue = '', picture }: Entry): string {
  const escaped = written.replace(/[\\:]|^[#[]/g, '\\$&');
  if (picture) return `${escaped}: ${picture} ${clue}`.trimEnd();
  if (clue === '') return escaped;
  return `${escaped}: ${clueIn(clue).clue === clue ? '' : '\\'}${clue}`;
}

/** A file has `howTo` in its first line, to tell whoever edits it how it works. The editor has none. */
export function writeNotation(
  { entries, language }: Omit<WordList, 'letters'>,
  howTo?: string,
  handout?: Handout,
): string {
  const lines = howTo !== undefined ? [`${SIGNATURE}: ${howTo}`, `# language: ${language}`] : [];
  if (handout) lines.push(...handoutLines(handout));
  let open = '';
  for (const entry of entries) {
    const { category = '' } = entry;
    if (category !== open) lines.push(...(lines.length > 0 ? [''] : []), `[${category}]`);
    open = category;
    lines.push(lineFor(entry));
  }
  return `${lines.join('\n')}\n`;
}
