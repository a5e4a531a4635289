// What a line looks like. None of this depends on its language.
import { MAX_WORD_LENGTH } from '../../limits';
import { hasLetter } from '../../spelling';
import { isOneWord, share, wordCount } from '../sampling';
import type { Line } from '../source';
import { FEWEST_IN_A_LIST, LONGEST_LOOK, SHARE, WORDS } from '../thresholds';

const NOT_IN_A_BARE_WORD = /[^\p{L}\p{M}'’-]|^-/u;
const COMMA = /[,;،、，]/;
const TERMINAL = /[\p{Sentence_Terminal}…]["'”’»)]?$/u;
const ADDRESS = /\S@\S+\.\w|https?:\/\/|\bwww\./;
/** Programs write these between cells, and people do not write them in sentences. */
const DELIMITER = /[\t|]|[,;](?![\s\d]|$)|^\S+;|^"[^"]*"[,;]/;
const CLUE_MARK = /:\s|\s[-–—=]\s|\s\(|\s{2,}|\*/;

/** The commonest kind of list, and the longest, has nothing to work out. */
export function isBareList(lines: readonly Line[]): boolean {
  return !lines.some(
    ({ text, isHeading, isItem }) => isHeading || isItem || NOT_IN_A_BARE_WORD.test(text),
  );
}

export function followsBlank(lines: readonly Line[], index: number): boolean {
  return (lines[index - 1]?.line ?? -1) < (lines[index]?.line ?? 0) - 1;
}

/** Words one after another with commas between: "Animals: cat, dog, horse." */
export interface Run {
  leadIn: string;
  words: string[];
}

export function runIn(line: string, fewest: number = FEWEST_IN_A_LIST): Run | undefined {
  if (!COMMA.test(line) || /[\t|"]|[!?]\s*$/.test(line)) return undefined;
  const start = line.search(/[:：][^:：]*$/) + 1;
  const pieces = line
    .slice(start)
    .trim()
    .replace(/[.。]$/, '')
    .split(COMMA);
  const words = pieces.map((piece) => piece.trim()).filter(Boolean);
  const areWords =
    words.length >= fewest &&
    words.every((word) => hasLetter(word) && wordCount(word) <= WORDS.pieceOfRun) &&
    share(words, isOneWord) >= SHARE.most;
  return areWords ? { leadIn: line.slice(0, Math.max(0, start - 1)).trim(), words } : undefined;
}

export function isUnfinishedRun(line: string): boolean {
  return line.trimEnd().endsWith(',') && line.includes(', ') && runIn(line, 2) !== undefined;
}

export interface Shape {
  /** `entry` is a word or two, perhaps with a clue. `greeting` ends in a comma, as a sign-off does. */
  kind: 'entry' | 'phrase' | 'sentence' | 'greeting';
  /** How many words it would give. */
  entries: number;
  /** How many words each of those has. */
  length: number;
}

/** `before` is the line above, whose run of words this one may finish. */
export function shapeOf(line: string, before = ''): Shape {
  const text = line.slice(0, LONGEST_LOOK).trim();
  const isWrapped = text.endsWith(',') || isUnfinishedRun(before);
  const run = runIn(text, isWrapped ? 2 : FEWEST_IN_A_LIST);
  if (run) return { kind: 'entry', entries: run.words.length, length: 1 };
  const length = wordCount(text);
  if (ADDRESS.test(text)) return { kind: 'sentence', entries: 1, length };
  if (DELIMITER.test(text)) return { kind: 'entry', entries: 1, length: 1 };
  const [head = ''] = text.split(CLUE_MARK, 1);
  if (head !== text && wordCount(head) <= WORDS.entry && !TERMINAL.test(head)) {
    return { kind: 'entry', entries: 1, length: wordCount(head) };
  }
  if (/[,،，]$/.test(text)) return { kind: 'greeting', entries: 1, length };
  const isWordy = length > WORDS.phrase || (length > 1 && text.length > MAX_WORD_LENGTH);
  const endsSentence = TERMINAL.test(text) && (length > 1 || /[。！？]$/.test(text));
  if (isWordy || endsSentence) return { kind: 'sentence', entries: 1, length };
  return {
    kind: length <= WORDS.entry && hasLetter(text) ? 'entry' : 'phrase',
    entries: 1,
    length,
  };
}
