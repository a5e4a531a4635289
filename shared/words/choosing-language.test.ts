import { expect, it } from 'vitest';
import { familyLanguages, proposeLanguage } from './choosing-language';

const propose = (words, ...family) => proposeLanguage(words.split(' '), family);

it.each([
  ['huis boom fiets', ['nl', 'en'], 'nl'],
  ['huis boom fiets', ['en', 'nl'], 'en'],
  ['hund sjö båt', ['de', 'sv'], 'sv'],
  ['gyerek anya', ['hu'], 'hu'],
  ['молоко́ соба́ка', ['en', 'ru'], 'ru'],
  ['ሰላም ቤት', ['en'], 'und'],
])('proposes for %s the first of %j that has its letters', (words, family, language) => {
  expect(propose(words, ...family)).toEqual({ language });
});

it.each([
  ['hund sjö båt gås', 'de', ['sv', 'fi', 'de']],
  ['bridge island kitten ladder İstanbul', 'en', ['en', 'tr', 'az']],
  ['ılık kapı', 'en', ['tr', 'az', 'en']],
  ['dom kot las okno żółw', 'en', ['pl', 'en']],
  ['学校 先生 山 川 食べる', 'en', ['ja']],
  ['їжак ґанок', 'en', ['uk']],
])('asks about %s in a family that speaks %s', (words, family, choices) => {
  expect(propose(words, family)).toEqual({ language: choices[0], choices });
});

it('puts another language first only when it is chosen for words that would fit the app’s', () => {
  const [dutch, french] = [
    { language: 'nl', letters: [...'HUIS'] },
    { language: 'fr', letters: [...'ÉTÉ'] },
  ];
  expect(familyLanguages('en', [french, french, french, dutch], ['de'])).toEqual([
    'en',
    'nl',
    'de',
    'fr',
  ]);
  expect(familyLanguages('en', [dutch, dutch], [])).toEqual(['nl', 'en']);
});
