import type { Start } from '../../shared/bridge/contract';
import { localeFor, type Locale } from '../../shared/languages/locales';
import { createTranslator, type Phrasebook } from '../../shared/messages/translator';
import type { Ask } from './app.svelte';
import { CurrentHousehold } from './household.svelte';
import { Navigation } from './navigation.svelte';
import { CurrentSettings } from './settings.svelte';

/** The language on screen. Whatever shows a text from `t` shows it again when that changes. */
export class CurrentLanguage {
  readonly t = createTranslator(() => this.#phrasebook);
  readonly #system: Locale;
  #phrasebook: Phrasebook;
  #latest: { locale: Locale; arrival?: Promise<void> };

  constructor(
    private readonly ask: Ask,
    { phrasebook, systemLocale }: Start,
    private readonly settings: CurrentSettings,
    private readonly household: CurrentHousehold,
    private readonly navigation: Navigation,
  ) {
    this.#phrasebook = $state.raw(phrasebook);
    this.#latest = { locale: phrasebook.locale };
    this.#system = systemLocale;
  }

  get wanted(): Locale {
    return localeFor({
      run: this.navigation.run,
      player: this.household.player,
      settings: this.settings.stored,
      system: this.#system,
    });
  }

  /** The language of a player who has none of their own. */
  get everyones(): Locale {
    const { navigation, settings } = this;
    return localeFor({ run: navigation.run, settings: settings.stored, system: this.#system });
  }

  async speakIn(locale: Locale): Promise<void> {
    if (locale !== this.#latest.locale) this.#latest = { locale, arrival: this.#fetch(locale) };
    await this.#latest.arrival;
  }

  async #fetch(locale: Locale): Promise<void> {
    this.#phrasebook = await this.ask('speakIn', locale);
  }

  /** With none, the computer's. A choice made by hand ends what --language asked for. */
  chooseForEveryone(locale: Locale | undefined): void {
    this.navigation.change({ locale: undefined });
    this.settings.change({ locale });
  }

  /** With none, the current player has everyone's. */
  async chooseForPlayer(locale: Locale | undefined): Promise<void> {
    await this.household.prefer({ locale });
    this.navigation.change({ locale: undefined });
  }
}
