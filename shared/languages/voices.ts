/** The parts of a system voice that choosing one needs. */
export interface Voice {
  lang: string;
  default: boolean;
  localService: boolean;
}

function partsOf(tag: string): string[] {
  return tag.toLowerCase().split(/[-_]/);
}

/**
 * The default voice if it speaks the language, then one for the exact locale, then any for the
 * language. Only voices on this computer count: any other would send the word over the network.
 */
export function chooseVoice<V extends Voice>(
  voices: readonly V[],
  language: string,
  systemLocale: string,
): V | undefined {
  const [base] = partsOf(language);
  const speakers = voices.filter(
    ({ lang, localService }) => localService && partsOf(lang)[0] === base,
  );
  const home = `${base}-${new Intl.Locale(language).maximize().region}`;
  const locales = [...(language === base ? [] : [language]), systemLocale, home, language];
  const [exact] = locales.flatMap(
    (locale) => speakers.find(({ lang }) => partsOf(lang).join() === partsOf(locale).join()) ?? [],
  );
  return speakers.find((voice) => voice.default) ?? exact ?? speakers[0];
}
