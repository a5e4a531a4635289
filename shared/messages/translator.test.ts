import { expect, it } from 'vitest';
import { catalogueOf, translatorFor } from '../../scripts/messages/catalogues';
import { firstFew, message } from '../base/message';
import type { Locale } from '../languages/locales';
import { t } from '../testing';
import { createTranslator } from './translator';

it('uses the singular for one alone, and groups digits', () => {
  const counts = [0, 1, 1200].map((count) => t('common.guesses', { count }));
  expect(counts).toEqual(['0 guesses', '1 guess', '1,200 guesses']);
  expect([t.number(1234.56), t.percent(67)]).toEqual(['1,235', '67%']);
});

it("leaves a player's text as it is, markup and braces too", () => {
  const setter = "<b>{x}'</b>";
  expect(t.parts(message('party.setWord', { setter }))[0]).toEqual({ tag: 'name', text: setter });
  expect(t('party.turn', { name: setter })).toBe(`${setter}'s turn.`);
});

it('words a list, and shortens a long one', () => {
  expect(t('party.tie', { names: firstFew([...'ABCDE']) })).toBe(
    'It is a tie between A, B, C and 2 more!',
  );
});

it('puts a message inside another into the same language', () => {
  const catalogue = {
    ...catalogueOf('en-GB'),
    'name.guest': 'Gast',
    'players.edit': '{name} ändern',
  };
  const other = createTranslator(() => ({ locale: 'de', catalogue }));
  expect(other('players.edit', { name: message('name.guest') })).toBe('Gast ändern');
});

it('follows a change of language, numbers and dates too', () => {
  let locale: Locale = 'en-US';
  const changing = createTranslator(() => ({ locale, catalogue: catalogueOf(locale) }));
  const said = () => [
    changing('lists.size', { size: 1200 }),
    changing.day('2026-03-04T12:00'),
    changing.language,
  ];
  expect(said()).toEqual(['1,200 words', 'Mar 4, 2026', 'en']);
  locale = 'de';
  expect(said()).toEqual(['1.200 Wörter', '04.03.2026', 'de']);
});

it('writes the digits of the keypad in Arabic, which runs right to left', () => {
  const arabic = translatorFor('ar');
  expect([arabic.number(123), arabic.direction]).toEqual(['123', 'rtl']);
  expect(arabic('common.guesses', { count: 12 })).toContain('12');
});
