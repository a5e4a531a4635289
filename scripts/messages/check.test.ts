import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { compile } from './catalogues';
import { gapsIn } from './check';
import { parametersOf } from './faults';
import { stamp } from './stamps';

function project(english, polish) {
  const root = mkdtempSync(join(tmpdir(), 'guesswork-messages-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (locale, texts) => {
    const messages = Object.entries(texts).map(([id, defaultMessage]) => [id, { defaultMessage }]);
    mkdirSync(join(root, locale), { recursive: true });
    writeFileSync(join(root, locale, 'toy.json'), JSON.stringify(Object.fromEntries(messages)));
  };
  write('en-GB', english);
  write('pl', polish);
  stamp('pl', [], root);
  return { root, write };
}

it('lists each way in which a translation can be wrong, and gives English in its place', () => {
  const plural = '{count, plural, one {# try} other {# tries}}';
  const english = {
    new: 'New',
    blank: 'Blank',
    count: '{earned} of {size}',
    few: plural,
    cut: plural,
    pico: 'Pico',
    yes: 'Yes',
  };
  const { root } = project(english, {
    blank: '',
    count: '{earned} z {total}',
    few: '{count, plural, one {# próba} many {# prób} other {# próby}}',
    cut: '{count, plural, one {#}',
    pico: 'Piko',
    yes: 'Tak',
    stray: 'Nic',
  });
  expect(gapsIn('pl', root).map((gap) => gap.replace(/: .*/, ''))).toEqual([
    'new is missing',
    'blank is missing',
    'count has the parameters "earned total", and needs "earned size"',
    'few lacks the plural form "few"',
    'cut is not sound ICU',
    'pico lacks "Pico"',
    'stray is not a message',
  ]);
  expect(compile('pl', root)).toEqual({ ...english, yes: 'Tak' });
});

it('takes a translation for stale once its English is reworded, until it is changed or vouched for', () => {
  const { root, write } = project({ go: 'Go', stop: 'Stop' }, { go: 'Idź', stop: 'Stój' });
  write('en-GB', { go: 'Run', stop: 'Stop!' });
  stamp('pl', [], root);
  expect(gapsIn('pl', root)).toEqual(['go is stale', 'stop is stale']);
  expect(compile('pl', root)).toEqual({ go: 'Run', stop: 'Stop!' });

  write('pl', { go: 'Biegnij', stop: 'Stój' });
  expect(gapsIn('pl', root)).toContain('go has no stamp: run npm run messages');
  stamp('pl', ['stop'], root);
  expect(gapsIn('pl', root)).toEqual([]);
  expect(compile('pl', root)).toEqual({ go: 'Biegnij', stop: 'Stój' });
});

it('gathers numbered messages into a set of lines', () => {
  const { root } = project({ 'hi.1': 'Hello', 'hi.2': 'Hi' }, { 'hi.2': 'Hej' });
  expect(compile('pl', root)).toEqual({ hi: ['Hello', 'Hej'] });
});

it('finds the parameters of a message, however deep', () => {
  expect(parametersOf('<b>{a}</b> {b, plural, one {#} other {{c} {a}}}')).toEqual(['a', 'b', 'c']);
});
