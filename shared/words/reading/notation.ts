// The app's own way to write a list: for the built-in lists, the editor and exports.
// It is read with no guessing, which is what lets any list come back exactly as it went out.
import { message, sentences } from '../../messages/message';
import { refuseWith, type Result } from '../../result';
import { shortened } from '../../text';
import { looksTurkish, spell, tidy } from '../spelling';
import type { Entry } from '../types';
import { splitClue } from './clue';
import { collect, type Found, type WordList } from './collect';
import { linesOf } from './lines';
import { Report } from './report';

const SIGNATURE = '# Guesswork word list';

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

export function findInNotation(content: string): Found[] {
  const found: Found[] = [];
  let category: string | undefined;
  for (const { line, source } of linesOf(content)) {
    const text = source.trim();
    if (text.startsWith('[') && text.endsWith(']')) category = text.slice(1, -1);
    else if (!text.startsWith('#')) found.push({ line, source, category, ...entryIn(text) });
  }
  return found;
}

/** Takes all of the text or none of it. */
export function readNotation(content: string): Result<WordList> {
  const report = new Report();
  const list = collect(findInNotation(content), report);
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

function lineFor({ word, clue = '', picture }: Entry): string {
  const escaped = word.replace(/[\\:]|^[#[]/g, '\\$&');
  if (picture) return `${escaped}: ${picture} ${clue}`.trimEnd();
  if (clue === '') return escaped;
  return `${escaped}: ${clueIn(clue).clue === clue ? '' : '\\'}${clue}`;
}

/** Capitals alone may not show that a list is Turkish, but a dotless ı does. */
function withDotlessI(entry: Entry): Entry {
  const lower = entry.word.toLocaleLowerCase('tr');
  const word = spell(lower, true) === entry.word ? lower : entry.word.replaceAll('I', 'ı');
  return { ...entry, word };
}

/** `howTo` goes in the first line, to tell whoever edits the text how it works. */
export function writeNotation(
  { entries, turkish }: Omit<WordList, 'letters'>,
  howTo: string,
): string {
  const needsHint = turkish && !entries.some(({ word }) => looksTurkish(word));
  const sections = new Map<string, string[]>([['', [`${SIGNATURE}: ${howTo}`]]]);
  for (const entry of entries) {
    const { category = '' } = entry;
    const section = sections.get(category) ?? [`[${category}]`];
    section.push(lineFor(needsHint ? withDotlessI(entry) : entry));
    sections.set(category, section);
  }
  return `${[...sections.values()].map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
