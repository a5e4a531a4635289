import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { lettersIn, partsOf } from '../words/languages';
import { isLetter, spell } from '../words/spelling';
import { LANGUAGES } from './table';

const require = createRequire(import.meta.url);

// CLDR has Korean by syllables, where Guesswork plays it by jamo.
it.each(LANGUAGES.filter((language) => language !== 'ko'))(
  'gives %s the letters that CLDR does',
  (language) => {
    const { characters } = require(`cldr-misc-full/main/${language}/characters.json`).main[
      language
    ];
    // Braces hold pairs such as "ch", whose letters are played one by one. Kanji fit no keyboard.
    const letters = [
      ...characters.exemplarCharacters.replace(/\{[^}]*[^a-z}][^}]*\}|\p{sc=Han}/gu, ''),
    ];
    const capitals = letters.filter(isLetter).flatMap((letter) => partsOf(spell(letter, language)));
    expect(lettersIn(language).sort()).toEqual([...new Set(capitals)].filter(isLetter).sort());
  },
);
