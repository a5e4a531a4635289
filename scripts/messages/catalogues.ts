// For the build, scripts and tests. The app reads only the catalogue in use, from a file of its own.
import type { Catalogue } from '../../shared/base/message';
import type { Locale } from '../../shared/languages/locales';
import { createTranslator, type Translator } from '../../shared/messages/translator';
import { faultsIn } from './faults';
import { linesIdOf, MESSAGES_FOLDER, SOURCE, textsOf } from './files';
import { freshnessOf } from './stamps';

/** A message that is missing, stale or unsound is given in English. */
export function compile(locale: string, root = MESSAGES_FOLDER): Catalogue {
  const own = textsOf(locale, root);
  for (const id of freshnessOf(locale, root).stale) own.delete(id);
  const catalogue: Record<string, string | string[]> = {};
  for (const [id, { text: english }] of textsOf(SOURCE, root)) {
    const translation = own.get(id)?.text ?? english;
    const isSound = translation === english || faultsIn(english, translation, locale).length === 0;
    const [text, lines] = [isSound ? translation : english, linesIdOf(id)];
    if (lines) catalogue[lines] = [catalogue[lines] ?? [], text].flat();
    else catalogue[id] = text;
  }
  return catalogue as Catalogue;
}

const compiled = new Map<Locale, Catalogue>();

export function catalogueOf(locale: Locale): Catalogue {
  const catalogue = compiled.get(locale) ?? compile(locale);
  compiled.set(locale, catalogue);
  return catalogue;
}

export function translatorFor(locale: Locale): Translator {
  return createTranslator(() => ({ locale, catalogue: catalogueOf(locale) }));
}
