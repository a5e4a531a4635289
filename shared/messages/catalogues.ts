import type { Catalogue } from '../base/message';
import type { Locale } from '../languages/locales';
import { en } from './en';
import { ar } from './translations/ar';
import { de } from './translations/de';
import { enUS } from './translations/en-US';
import { es } from './translations/es';
import { fr } from './translations/fr';
import { it } from './translations/it';
import { pl } from './translations/pl';
import { ptBR } from './translations/pt-BR';
import { uk } from './translations/uk';
import { createTranslator, type Translator } from './translator';

/** For the build, scripts and tests. The app reads only the one in use, from a file of its own. */
export const CATALOGUES: Record<Locale, Catalogue> = {
  'en-US': enUS,
  'en-GB': en,
  de,
  es,
  fr,
  it,
  pl,
  'pt-BR': ptBR,
  uk,
  ar,
};

export function translatorFor(locale: Locale): Translator {
  return createTranslator(() => ({ locale, catalogue: CATALOGUES[locale] }));
}
