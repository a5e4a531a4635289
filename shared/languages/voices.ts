// The systems say nothing of a voice's quality, so it has to be told from the name.

/** The parts of a system voice that choosing one needs. */
export interface Voice {
  name: string;
  lang: string;
  /** Chromium marks the first voice, which on macOS and Windows is the system's own choice. */
  default: boolean;
  localService: boolean;
}

/** A Mac adds the language or the quality in brackets. */
function anyNamed(...lines: string[]): RegExp {
  return new RegExp(`^(?:${lines.join(', ').replaceAll(', ', '|')})(?: \\(|$)`);
}

/** A Mac's joke voices, as it names them in English, French, Spanish and Italian, and its robots. */
const NOVELTY = anyNamed(
  'Albert, Bad News, Bahh, Bells, Boing, Bubbles, Cellos, Deranged, Good News, Hysterical, Jester',
  'Organ, Pipe Organ, Princess, Superstar, Trinoids, Whisper, Wobble, Zarvox',
  'Bonnes nouvelles, Bouffon, Bulles, Cloches, Mauvaises nouvelles, Murmure, Orgue, Trinoïdes, Violoncelles',
  'Buenas noticias, Bufón, Burbujas, Campanas, Malas noticias, Órgano, Superestrella, Susurro, Violonchelos',
  'Bollicine, Brutte notizie, Buone notizie, Campane, Giullare, Organo, Sussurro, Violoncelli',
  'Eddy, Flo, Fred, Grandma, Grandpa, Jacques, Junior, Kathy, Ralph, Reed, Rocko, Sandy, Shelley',
);
/** eSpeak lists each voice a hundred times more, as in "English (America)+Demonic espeak-ng". */
const ESPEAK_VARIANT = /\+.* espeak/;
const ROBOTIC = / espeak/;
const NATURAL = /premium|enhanced|natural|neural/i;
/** These come before any joke voice that a Mac has named in yet another language. */
const USUAL = anyNamed('Samantha, Alex, Ava, Allison, Daniel, Karen, Moira, Tessa, Rishi');

function plain(tag: string): string {
  return tag.toLowerCase().replaceAll('_', '-');
}

export function baseOf(tag: string): string {
  return plain(tag).replace(/-.*/, '');
}

/**
 * The voices fit to dictate in a language, the best first. Only those on this computer count: any
 * other would send the word over the network.
 */
export function voicesFor<V extends Voice>(
  voices: readonly V[],
  language: string,
  systemLocale: string,
): V[] {
  const base = baseOf(language);
  const home = `${base}-${new Intl.Locale(language).maximize().region}`;
  const locales = [...(language === base ? [] : [language]), systemLocale, home, base].map(plain);
  const distance = ({ lang }: V): number =>
    locales.includes(plain(lang)) ? locales.indexOf(plain(lang)) : locales.length;
  const sign = (pattern: RegExp, a: V, b: V): number =>
    Number(pattern.test(a.name)) - Number(pattern.test(b.name));
  return voices
    .filter(({ lang, localService }) => localService && baseOf(lang) === base)
    .filter(({ name }) => !NOVELTY.test(name) && !ESPEAK_VARIANT.test(name))
    .sort(
      (a, b) =>
        sign(ROBOTIC, a, b) ||
        Number(b.default) - Number(a.default) ||
        distance(a) - distance(b) ||
        sign(NATURAL, b, a) ||
        sign(USUAL, b, a),
    );
}
