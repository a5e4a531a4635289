import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { aboutLocale, LOCALES } from '../shared/languages/locales';
import { sourceInText } from '../shared/reader/formats/recognise';
import { readList } from '../shared/reader/read-list';
import { Report } from '../shared/reader/report';
import { valueOf } from '../shared/testing';
import { letterCount, spell } from '../shared/words/spelling';
import { allowancesOf, drawingOf, fold, givesAway, isNameOf, misspelled, parse, repeated, unfitWords, wordsIn } from './list-checks/checks';

const OTHER_LANGUAGES = LOCALES.filter((locale) => locale !== 'en-US' && !aboutLocale(locale).isDraft);

/** The least that each list must hold. */
const LISTS = [
  { file: 'HANGMAN.LST', language: 'en', words: 1200, categories: 20, pictures: 0 },
  { file: 'CHANGMAN.LST', language: 'en', words: 300, categories: 2, pictures: 'all' },
  { file: 'SPANISH.LST', language: 'es', words: 100, categories: 2, pictures: 'all' },
  { file: 'FRENCH.LST', language: 'fr', words: 100, categories: 2, pictures: 'all' },
  { file: 'GERMAN.LST', language: 'de', words: 100, categories: 2, pictures: 'all' },
  ...OTHER_LANGUAGES.flatMap((language) => [
    { file: `HANGMAN.${language}.LST`, language, words: 400, categories: 12, pictures: 0 },
    { file: `CHANGMAN.${language}.LST`, language, words: 250, categories: 10, pictures: 'all' },
  ]),
];

const textOf = (file) => readFileSync(new URL(`lists/${file}`, import.meta.url), 'utf8');

describe.each(LISTS)('$file', ({ file, language, ...least }) => {
  const text = textOf(file);
  const { notInDictionary, notAmongPictureNames } = allowancesOf(language);
  const { lines, steps, malformed } = parse(text);
  const categories = [...new Set(lines.map(({ category }) => category))];
  const pictures = lines.flatMap(({ picture }) => picture ?? []);

  it('is a title, then categories of words with clues', () => {
    expect(malformed).toEqual([]);
  });

  it('reaches the app as written, with only its title and steps left out', async () => {
    const report = new Report();
    const { list } = readList(valueOf(await sourceInText(text, report)), {}, language.slice(0, 2), report);
    if (!list.ok) expect.fail(JSON.stringify(list));

    const byWord = (entries: { word: string }[]) => Object.fromEntries(entries.map((entry) => [entry.word, entry]));
    const written = lines.map((line) => ({ ...line, word: spell(line.word, language) }));
    expect(report.skipped.filter(({ line }) => line > 1 + steps.length)).toEqual([]);
    expect(byWord(list.value.entries.map((entry) => ({ ...entry, written: undefined })))).toEqual(byWord(written));
  });

  it('has enough words, categories and pictures', () => {
    expect(lines.length).toBeGreaterThanOrEqual(least.words);
    expect(categories.length).toBeGreaterThanOrEqual(least.categories);
    expect(pictures.length).toBeGreaterThanOrEqual(
      least.pictures === 'all' ? lines.length : least.pictures,
    );
  });

  it('keeps words to 16 letters and clues under 60 characters', () => {
    expect(lines.filter(({ word, clue }) => letterCount(word) > 16 || clue.length >= 60)).toEqual(
      [],
    );
  });

  it('spells its words, clues and categories right', async () => {
    const texts = [...categories, ...lines.flatMap(({ word, clue }) => [word, clue])];
    const unknown = await misspelled(texts.flatMap(wordsIn), language);
    expect(unknown.filter((word) => !notInDictionary.includes(word))).toEqual([]);
  }, 60_000);

  if (file === 'GERMAN.LST') {
    it('capitalizes its nouns', () => {
      expect(lines.filter(({ word }) => !/^\p{Lu}/u.test(word))).toEqual([]);
    });
  }

  it('repeats no word and no clue', () => {
    expect(repeated(lines.map(({ word }) => fold(word)))).toEqual([]);
    expect(repeated(lines.map(({ clue }) => fold(clue)))).toEqual([]);
  });

  it('has no clue that gives its word away', () => {
    const spoiled = lines.filter(({ word, clue }) => givesAway(word, clue));
    expect(spoiled.map(({ word, clue }) => `${word}: ${clue}`)).toEqual([]);
  });

  it('has no unfit words', () => {
    expect(unfitWords(text, language)).toEqual([]);
  });

  if (least.pictures) {it('has a drawing of its own for every picture', () => {
    expect(pictures.filter((picture) => !drawingOf(picture))).toEqual([]);
    expect(repeated(pictures.flatMap((picture) => drawingOf(picture) ?? []))).toEqual([]);
  });

  it('names each picture as CLDR does, or lists the exception', () => {
    const others = lines.filter(({ word, picture }) => !isNameOf(word, picture, language)).map(({ word }) => word);
    expect(others.filter((word) => !notAmongPictureNames.includes(word))).toEqual([]);
  });}
});

describe.each(OTHER_LANGUAGES)('the reading order of CHANGMAN.%s.LST', (language) => {
  const { lines, steps } = parse(textOf(`CHANGMAN.${language}.LST`));

  it('has eight steps of at least ten words, which hold every word once', () => {
    expect(steps.map((step) => step.length >= 10)).toEqual(Array(8).fill(true));
    expect(steps.flat().sort()).toEqual(lines.map(({ word }) => word).sort());
  });

  it('begins with five words of three letters, and has none over four in its first step', () => {
    expect(steps[0].slice(0, 5).map(letterCount)).toEqual([3, 3, 3, 3, 3]);
    expect(steps[0].filter((word) => letterCount(word) > 4)).toEqual([]);
  });

  it('has longer words, on average, at each step', () => {
    const means = steps.map((step) => letterCount(step.join('')) / step.length);
    expect(means).toEqual([...new Set(means)].sort((a, b) => a - b));
  });
});

describe("the reading order of CHANGMAN.LST", () => {
  const { lines, steps } = parse(textOf('CHANGMAN.LST'));
  const [first = [], second = []] = steps;

  it('has eight steps of at least 20 words, and 25 in the first', () => {
    expect(steps).toHaveLength(8);
    expect(steps.filter((step) => step.length < 20)).toEqual([]);
    expect(first.length).toBeGreaterThanOrEqual(25);
  });

  it('holds every word once', () => {
    expect(steps.flat().sort()).toEqual(lines.map(({ word }) => word).sort());
  });

  // A last r, w or y changes the vowel, as in car, cow and boy.
  it('starts with three-letter words of consonant, short vowel, consonant', () => {
    expect(first.filter((word) => !/^[^aeiou][aeiou][^aeiourwy]$/.test(word))).toEqual([]);
  });

  it('keeps the first two steps to four different letters a word', () => {
    expect([...first, ...second].filter((word) => new Set(word).size > 4)).toEqual([]);
  });

  it('has longer words, on average, at each step', () => {
    const means = steps.map((step) => letterCount(step.join('')) / step.length);
    expect(means).toEqual([...new Set(means)].sort((a, b) => a - b));
  });
});

describe('the checks themselves', () => {
  it.each([
    ['out of order', '# Title\n# step 2: cat', '# step 2: cat'],
    ['away from the title', '# Title\n[Pets]\n# step 1: cat', '# step 1: cat'],
    ['without its commas spaced', '# Title\n# step 1: cat,dog', '# step 1: cat,dog'],
  ])('refuse a step %s', (_, text, line) => {
    expect(parse(text).malformed).toEqual([line]);
  });

  it.each([
    ['en', 'giraffe', 'girafe'],
    ['es', 'árbol', 'arbol'],
    ['fr', 'fenêtre', 'fenétre'],
    ['de', 'Löffel', 'Loffel'],
    ['en-GB', 'pyjamas', 'pajamas'],
    ['pt-BR', 'maçã', 'macã'],
    ['it', 'giraffa', 'girrafa'],
    ['pl', 'żółw', 'zółw'],
    ['uk', 'кіт', 'кыт'],
    ['ar', 'زرافة', 'ظرافى'],
  ] as const)('tell %s %s from %s', async (language, right, wrong) => {
    expect(await misspelled([right, wrong], language)).toEqual([wrong]);
  }, 60_000);

  it('know the names of a picture', () => {
    expect(['gato', 'perro'].map((word) => isNameOf(word, '🐱', 'es'))).toEqual([true, false]);
  });

  it.each([
    ['cat', 'A wildcat is one'],
    ['baker', 'Good at baking'],
    ['rainbow', 'It follows the rain'],
    ['starfish', 'Not really a fish'],
    ['cold feet', 'Chilly feet'],
    ['île', 'Une ile'],
  ])('see that %s is given away by "%s"', (word, clue) => {
    expect(givesAway(word, clue)).toBe(true);
  });

  it('find unfit words, but not inside harmless ones', () => {
    expect(unfitWords('A skilled murderer with a Noose', 'en')).toEqual(['murderer', 'noose']);
    expect(unfitWords("Un coup d'épée", 'fr')).toEqual(['epee']);
  });
});
