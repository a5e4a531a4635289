import { describe, expect, it } from 'vitest';
import { MOODS } from '../games/hangman/editions';
import { LOCALES, localeFor, nearestLocale, systemLocaleOf } from '../languages/locales';
import { LONGEST_NAME } from '../players/names';
import { EDITIONS } from '../words/editions';
import { CATALOGUES } from './catalogues';
import { en } from './en';
import { catalogueFaults } from './testing';

describe.each(LOCALES)('the %s catalogue', (locale) => {
  const catalogue = CATALOGUES[locale];

  it('has every message, with its parameters and plural forms', () => {
    expect(catalogueFaults(catalogue, locale)).toEqual([]);
  });

  it('names the keys that work', () => {
    expect(catalogue['help.topTen.keys']).toMatch(/\bW\b.*\bM\b.*\bS\b.*\bC\b/);
    expect(catalogue['erase.question']).toMatch(/\bY\b/);
    expect(catalogue['menu.ready']).toMatch(/\bA\b/);
    expect(catalogue['menu.paused']).toMatch(/\bC\b/);
    expect(catalogue['word.wayOn']).toMatch(/\bW\b/);
  });

  it('has examples that are true', () => {
    const [letter, word] = [catalogue['help.word.letter'], catalogue['help.word.word']];
    expect(word.split(letter).length).toBeGreaterThan(2);
    const [tried, right] = [catalogue['help.spelling.try'], catalogue['help.spelling.word']];
    expect([...tried].sort()).toEqual([...right].sort());
    expect([...tried].filter((one, place) => one !== [...right][place])).toHaveLength(2);
  });

  it('has surprise names that a player could have typed', () => {
    expect(catalogue['name.surprises'].filter(({ length }) => length > LONGEST_NAME)).toEqual([]);
  });

  it('has the Heckler say nothing twice', () => {
    const lines = EDITIONS.flatMap((edition) =>
      MOODS.flatMap((mood) => catalogue[`heckler.${edition}.${mood}`]),
    );
    expect(lines.filter((line, place) => lines.indexOf(line) !== place)).toEqual([]);
  });
});

it('notices each way in which a catalogue can be wrong', () => {
  const faults = catalogueFaults(
    {
      ...CATALOGUES.pl,
      'album.new': undefined,
      'album.count': '{earned} z {total}',
      'common.guesses': '{count, plural, one {# próba} other {# prób}}',
      'common.misses': '{count, plural, one {#}',
      'answer.pico': 'Piko',
      'name.surprises': ['Bąk'],
      'party.nothing': 'Nic',
    },
    'pl',
  );
  expect(faults.map((fault) => fault.replace(/: .*/, '')).sort()).toEqual([
    'album.count has the parameters "earned total", and needs "earned size"',
    'album.new is missing',
    'answer.pico lacks "Pico"',
    'common.guesses lacks the plural form "few"',
    'common.guesses lacks the plural form "many"',
    'common.misses is not sound ICU',
    'name.surprises needs 30 different lines',
    'party.nothing is not a message',
  ]);
});

it('has no British spelling in American English', () => {
  const british = (catalogue: object) =>
    Object.values(catalogue)
      .join()
      .match(
        /(?<!\{)\b(\w+ourite|colour|practis\w+|learnt|cancelled|(un)?tick(ed|s)?|minimise)\b/gi,
      );
  expect(british(en)).toContain('Practise');
  expect(british(CATALOGUES['en-US'])).toBeNull();
});

describe('choosing a language', () => {
  it.each([
    ['en', 'en-US'],
    ['en-AU', 'en-GB'],
    ['EN-gb', 'en-GB'],
    ['fr-CA', 'fr'],
    ['de_AT.UTF-8', 'de'],
    ['pt-PT', 'pt-BR'],
    ['es-419', 'es'],
    ['ru', undefined],
    ['', undefined],
  ])('takes "%s" for %s', (tag, locale) => {
    expect(nearestLocale(tag)).toBe(locale);
  });

  it("takes the first of the system's languages that it has, or else American English", () => {
    expect([['ca', 'es-ES', 'en'], ['ja'], ['C'], []].map(systemLocaleOf)).toEqual([
      'es',
      'en-US',
      'en-US',
      'en-US',
    ]);
  });

  it('puts the command line before the player, and the player before Settings', () => {
    const [run, player, settings] = [{ locale: 'fr' }, { locale: 'pl' }, { locale: 'it' }] as const;
    expect([
      localeFor({ run, player, settings, system: 'de' }),
      localeFor({ run: {}, player, settings, system: 'de' }),
      localeFor({ run: {}, player: {}, settings, system: 'de' }),
      localeFor({ run: {}, player: {}, settings: {}, system: 'de' }),
    ]).toEqual(['fr', 'pl', 'it', 'de']);
  });
});
