import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { previewOf } from '../../shared/reader/preview';
import { readContent } from './read-content';

/** What an expected.json says of one file. */
interface Expected {
  words?: string[];
  /** The words must come in that order. */
  isOrdered?: boolean;
  /** These may be taken or left out. */
  optional?: string[];
  clues?: Record<string, string>;
  categories?: Record<string, string>;
  /** Lines that must be reported as left out. */
  skipped?: string[];
  refused?: string;
}

export interface Score {
  name: string;
  faults: string[];
  /** Its words would be kept with no preview. */
  isSilent: boolean;
}

export const SAMPLE_FOLDERS = ['.', 'school', 'worksheets'].map((name) =>
  join(import.meta.dirname, 'samples', name),
);

async function scoreFile(path: string, expected: Expected): Promise<Omit<Score, 'name'>> {
  const reading = await readContent({ bytes: readFileSync(path) }, {}, 'en');
  if (!reading.ok || !reading.value.list.ok)
    return { faults: expected.refused ? [] : ['refused'], isSilent: false };
  const { words = [], optional = [], clues = {}, categories = {}, skipped = [] } = expected;
  const [{ report }, { entries }] = [reading.value, reading.value.list.value];
  const found = entries.map(({ word }) => word).filter((word) => !optional.includes(word));
  const lacking = (details: Record<string, string>, key: 'clue' | 'category'): string[] =>
    Object.keys(details).filter(
      (word) => !entries.some((entry) => entry.word === word && entry[key] === details[word]),
    );
  const wrong = {
    missing: words.filter((word) => !found.includes(word)),
    extra: found.filter((word) => !words.includes(word)),
    'out of order': expected.isOrdered && found.join() !== words.join() ? found : [],
    'wrong clue': lacking(clues, 'clue'),
    'wrong category': lacking(categories, 'category'),
    'not reported': skipped.filter(
      (line) => !report.skipped.some(({ text }) => text.includes(line)),
    ),
  };
  const faults = Object.entries(wrong).flatMap(([fault, some]) =>
    some.length > 0 ? `${fault} ${some.join(', ')}` : [],
  );
  return { faults, isSilent: previewOf(reading.value, report).plain };
}

export async function scoreFolder(folder: string): Promise<Score[]> {
  const all: Record<string, Expected> = JSON.parse(
    readFileSync(join(folder, 'expected.json'), 'utf8'),
  );
  const scores: Score[] = [];
  for (const [name, expected] of Object.entries(all))
    scores.push({ name, ...(await scoreFile(join(folder, name), expected)) });
  return scores;
}
