import { spell } from '../../words/spelling';
import type { Word } from './state';

export function spellingWord(written: string, clue?: string): Word {
  const entry = { word: spell(written, false), written, ...(clue && { clue }) };
  return { entry, listId: 'own-week', language: 'en', ignoresCase: false };
}
