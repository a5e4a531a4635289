import { IntlMessageFormat } from 'intl-messageformat';
import { expect, it } from 'vitest';
import { t } from '../testing';
import { en } from './en';
import { firstFew, message } from './message';
import { createTranslator } from './translator';

it('has only messages that are sound ICU', () => {
  const patterns = Object.values(en).filter((pattern) => typeof pattern === 'string');
  const isSound = (pattern: string) => {
    try {
      return new IntlMessageFormat(pattern, 'en').getAst().length > 0;
    } catch {
      return false;
    }
  };
  expect([...patterns, '{count, plural, one {#}'].filter((one) => !isSound(one))).toEqual([
    '{count, plural, one {#}',
  ]);
});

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
  const other = createTranslator(
    { ...en, 'name.guest': 'Gast', 'players.edit': '{name} ändern' },
    'de',
  );
  expect(other('players.edit', { name: message('name.guest') })).toBe('Gast ändern');
});
