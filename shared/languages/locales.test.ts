import { describe, expect, it } from 'vitest';
import { localeFor, nearestLocale, systemLocaleOf } from './locales';

describe('choosing a language', () => {
  it.each([
    ['en', 'en-US'],
    ['en-AU', 'en-GB'],
    ['EN-gb', 'en-GB'],
    ['fr-CA', 'fr'],
    ['de_AT.UTF-8', 'de'],
    ['pt-PT', 'pt-BR'],
    ['es-419', 'es'],
    ['xx', undefined],
    ['', undefined],
  ])('takes "%s" for %s', (tag, locale) => {
    expect(nearestLocale(tag)).toBe(locale);
  });

  it("takes the first of the system's languages that it has, or else American English", () => {
    expect([['xx', 'es-ES', 'en'], ['zz'], ['C'], []].map(systemLocaleOf)).toEqual([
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
