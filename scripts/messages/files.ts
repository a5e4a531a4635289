// The messages as translators have them: resources/messages/LANGUAGE/FEATURE.json, in the FormatJS form.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Locale } from '../../shared/languages/locales';
import { ROOT } from '../setup/commands.mjs';

/** Every other language is translated from this one. */
export const SOURCE: Locale = 'en-GB';

export const MESSAGES_FOLDER = join(ROOT, 'resources/messages');

export interface Text {
  text: string;
  feature: string;
}

/** By the message's id. */
export type Texts = Map<string, Text>;

/** What each JSON file of a folder holds, by its feature. */
export function filesIn<Value>(
  folder: string,
): [feature: string, content: Record<string, Value>][] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith('.json'))
    .map((file) => [basename(file, '.json'), JSON.parse(readFileSync(join(folder, file), 'utf8'))]);
}

export function textsOf(locale: string, root = MESSAGES_FOLDER): Texts {
  const texts: Texts = new Map();
  for (const [feature, messages] of filesIn<{ defaultMessage: string }>(join(root, locale))) {
    for (const [id, { defaultMessage: text }] of Object.entries(messages)) {
      if (texts.has(id)) throw new Error(`${id} stands in two of the files for ${locale}.`);
      // Translation tools write an untranslated message as an empty one.
      if (text) texts.set(id, { text, feature });
    }
  }
  return texts;
}

/** "heckler.hangman.hit.3" is the third of the lines "heckler.hangman.hit". */
export function linesIdOf(id: string): string | undefined {
  return /^(.+)\.\d{1,2}$/.exec(id)?.[1];
}
