// What a player's history shows that they know.
import type { FirstWordRecord } from './state';

/** A letter is known when enough of the latest words that have it were made without a miss. */
const LATEST_WORDS = 5;
const FLAWLESS_WORDS = 3;

export interface KnownWord {
  written: string;
  picture?: string;
}

/** A word stands as its latest go left it: made with the word out of sight, matched, or fumbled. */
export interface Knowledge {
  letters: Record<'known' | 'learning', string[]>;
  words: Record<'known' | 'matched' | 'learning', KnownWord[]>;
}

export function knowledgeFrom(records: readonly FirstWordRecord[]): Knowledge {
  const goes = new Map<string, boolean[]>();
  const latest = new Map<string, [keyof Knowledge['words'], KnownWord]>();
  for (const { word, picture, isFumbled, evidence } of records) {
    if (!evidence) continue;
    const { written, letters, support, misses } = evidence;
    for (const letter of letters)
      goes.set(letter, [...(goes.get(letter) ?? []), misses === 0].slice(-LATEST_WORDS));
    const made = support === 'match' ? 'matched' : 'known';
    latest.set(word, [isFumbled ? 'learning' : made, { written, picture }]);
  }
  const knowledge: Knowledge = {
    letters: { known: [], learning: [] },
    words: { known: [], matched: [], learning: [] },
  };
  for (const [letter, flawless] of goes) {
    const isKnown = flawless.filter(Boolean).length >= FLAWLESS_WORDS;
    knowledge.letters[isKnown ? 'known' : 'learning'].push(letter);
  }
  for (const [standing, word] of latest.values()) knowledge.words[standing].push(word);
  return knowledge;
}
