// What a line looks like.
import { MAX_WORD_LENGTH } from '../../words/limits';
import { hasLetter } from '../../words/spelling';
import { isOneWord, share, wordCount } from '../sampling';
import { FEWEST_IN_A_LIST, LONGEST_LOOK, SHARE, WORDS } from '../thresholds';
import { GREETING } from './wording';

const COMMA = /[,;،、，]|\s[-–—•·/]\s/;
const TERMINAL = /[\p{Sentence_Terminal}…]["'”’»)]?$/u;
/** Programs write these between cells, and people do not write them in sentences. */
const DELIMITER = /[\t|→]|[,;](?![\s\d]|$)|^\S+;|^"[^"]*"[,;]/;
const CLUE_MARK = /:\s|\s[-–—=]\s|\s\(|\s{2,}|\*/;

/** Words one after another with commas between: "Animals: cat, dog, horse." */
export interface Run {
  leadIn: string;
  words: string[];
}

export function runIn(line: string, fewest: number = FEWEST_IN_A_LIST): Run | undefined {
  if (!COMMA.test(line) || /[\t|"]|__/.test(line)) return undefined;
  // "cloud - vapour, mist" is a word with its clue.
  if (/^[^,]*\s[-–]\s/.test(line) && line.includes(',')) return undefined;
  const start = line.slice(0, line.search(COMMA)).search(/[:：][^:：]*$/) + 1;
  // Another sentence may follow on the same line.
  const [sentence = ''] = line.slice(start).split(/[.。](?:\s|$)/, 1);
  if (/[!?:]/.test(sentence)) return undefined;
  const words = sentence
    .split(COMMA)
    .map((piece) => piece.trim())
    .filter(Boolean);
  // Many short pieces are words with their articles, and a few are a sentence with commas.
  const areShort =
    words.length > FEWEST_IN_A_LIST &&
    words.slice(0, -1).every((word) => wordCount(word) <= WORDS.entry);
  const isPair = words.length === 2 && words.every((word) => /^\p{Ll}\S*$/u.test(word));
  const areWords =
    (words.length >= fewest || isPair) &&
    words.every((word) => hasLetter(word) && wordCount(word) <= WORDS.piece) &&
    (areShort || share(words, isOneWord) >= SHARE.most);
  return areWords ? { leadIn: line.slice(0, Math.max(0, start - 1)).trim(), words } : undefined;
}

export interface Shape {
  /** `entry` is a word or two, perhaps with a clue. `greeting` ends in a comma, as a sign-off does. */
  kind: 'entry' | 'phrase' | 'sentence' | 'greeting';
  /** How many words it would give. */
  entries: number;
  /** How many words each of those has. */
  length: number;
}

export function shapeOf(line: string): Shape {
  const text = line.slice(0, LONGEST_LOOK).trim();
  const run = runIn(text, text.endsWith(',') ? 2 : FEWEST_IN_A_LIST);
  if (run) return { kind: 'entry', entries: run.words.length, length: 1 };
  const whole = (kind: Shape['kind']): Shape => ({ kind, entries: 1, length: wordCount(text) });
  if (DELIMITER.test(text)) return { ...whole('entry'), length: 1 };
  const [head = ''] = text.split(CLUE_MARK, 1);
  const longest = /^\p{Ll}/u.test(head) ? WORDS.piece : WORDS.entry;
  const isClued = head !== text && wordCount(head) <= longest && !TERMINAL.test(head);
  if (isClued) return { ...whole('entry'), length: wordCount(head) };
  if (/[,،，]$/.test(text) || (!/^\p{Ll}/u.test(text) && GREETING.test(text)))
    return whole('greeting');
  const length = wordCount(text);
  const isWordy = length > WORDS.phrase || (length > 1 && text.length > MAX_WORD_LENGTH);
  const isClosed = TERMINAL.test(text) || text.includes('__');
  if (isWordy || (isClosed && (length > 1 || /[。！？]$|^\p{Lu}\p{Ll}{3,}[.!]$/u.test(text))))
    return whole('sentence');
  return whole(length <= WORDS.entry && hasLetter(text) ? 'entry' : 'phrase');
}
