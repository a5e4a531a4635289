import { describe, expect, it } from 'vitest';
import { MOODS } from '../../shared/games/hangman/editions';
import { aboutLocale, LOCALES } from '../../shared/languages/locales';
import { LONGEST_NAME } from '../../shared/players/names';
import { EDITIONS } from '../../shared/words/editions';
import { catalogueOf } from './catalogues';
import { gapsIn } from './check';

describe.each(LOCALES.filter((locale) => !aboutLocale(locale).isDraft))(
  'the %s catalogue',
  (locale) => {
    const catalogue = catalogueOf(locale);

    it('is complete, with nothing stale and every parameter and plural form', () => {
      expect(gapsIn(locale)).toEqual([]);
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

    it('has thirty surprise names that a player could have typed', () => {
      expect(new Set(catalogue['name.surprises']).size).toBe(30);
      expect(catalogue['name.surprises'].filter(({ length }) => length > LONGEST_NAME)).toEqual([]);
    });

    it('has the Heckler say nothing twice', () => {
      const lines = EDITIONS.flatMap((edition) =>
        MOODS.flatMap((mood) => catalogue[`heckler.${edition}.${mood}`]),
      );
      expect(lines.filter((line, place) => lines.indexOf(line) !== place)).toEqual([]);
    });
  },
);

it('has no British spelling in American English', () => {
  const british = (catalogue: object) =>
    Object.values(catalogue)
      .join()
      .match(
        /(?<!\{)\b(\w+ourite|colour|practis\w+|learnt|cancelled|(un)?tick(ed|s)?|minimise)\b/gi,
      );
  expect(british(catalogueOf('en-GB'))).toContain('Practise');
  expect(british(catalogueOf('en-US'))).toBeNull();
});
