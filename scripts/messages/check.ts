import { languageIn } from '../../shared/languages/locales';
import { faultsIn } from './faults';
import { MESSAGES_FOLDER, SOURCE, textsOf } from './files';
import { freshnessOf } from './stamps';

/** A line for each thing that keeps a language from being complete. */
export function gapsIn(locale: string, root = MESSAGES_FOLDER): string[] {
  const [english, own] = [textsOf(SOURCE, root), textsOf(locale, root)];
  const { stale, unstamped } = freshnessOf(locale, root);
  // Another kind of English has only what it says differently.
  const wanted = languageIn(locale) === languageIn(SOURCE) ? [] : [...english.keys()];
  const faults = [...own].flatMap(([id, { text, feature }]) => {
    const source = english.get(id);
    if (!source) return `${id} is not a message`;
    if (source.feature !== feature) return `${id} belongs in ${source.feature}.json`;
    return faultsIn(source.text, text, locale).map((fault) => `${id} ${fault}`);
  });
  return [
    ...wanted.filter((id) => !own.has(id)).map((id) => `${id} is missing`),
    ...stale.map((id) => `${id} is stale`),
    ...faults,
    ...unstamped.map((id) => `${id} has no stamp: run npm run messages`),
  ];
}
