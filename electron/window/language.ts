import { app } from 'electron';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { systemLocaleOf, type Locale } from '../../shared/languages/locales';
import { createTranslator, type Phrasebook } from '../../shared/messages/translator';

/** The language of the window, its menu and its file dialogs. */
export class Language {
  /** Chromium's --lang stands in for the system's choice, as it does in a browser. */
  readonly system = systemLocaleOf([
    app.commandLine.getSwitchValue('lang'),
    ...app.getPreferredSystemLanguages(),
  ]);
  locale: Locale = this.system;
  readonly t = createTranslator(() => this.phrasebook);
  #read: Phrasebook | undefined;

  get phrasebook(): Phrasebook {
    const { locale } = this;
    if (this.#read?.locale === locale) return this.#read;
    const json = readFileSync(join(__dirname, 'messages', `${locale}.json`), 'utf8');
    return (this.#read = { locale, catalogue: JSON.parse(json) });
  }
}
