import fc from 'fast-check';
import { expect, it } from 'vitest';
import { t, worded } from '../../testing';
import { collect } from './collect';
import { readNotation, writeNotation } from './notation';
import { readList } from './read-list';
import { Report } from './report';

const awkward = fc.constantFrom(...':\\#[],;"|-*1. aiIıé\t', '🐬', '🐬 ', '<b>', '//');
const text = fc.oneof(
  fc.string({ unit: awkward }),
  fc.string({ unit: 'grapheme' }),
  fc.string({ unit: 'binary' }),
);
const found = fc.record(
  {
    word: text,
    clue: text,
    category: text,
    picture: fc.constantFrom('🐬', '☀️', '👩🏽‍🚒', '🇫🇷', '#️⃣'),
    line: fc.constant(1),
    source: fc.constant(''),
  },
  { requiredKeys: ['word', 'line', 'source'] },
);

it('reads any exported list back exactly, in the editor and as a file', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(found), async (items) => {
      const list = collect(items, new Report());
      fc.pre(list.ok);
      const exported = writeNotation(list.value, t('lists.fileHowTo'));
      expect(readNotation(exported)).toEqual(list);
      const report = new Report();
      const reading = await readList({ text: exported }, {}, report);
      expect(reading.ok && reading.value.list).toEqual(list);
      expect([...report.assumptions, ...report.skipped]).toEqual([]);
    }),
    { numRuns: 2000 },
  );
});

it('names the lines that it cannot take', () => {
  expect(worded(readNotation('cat\n42\ndog\n: a clue'))).toEqual({
    ok: false,
    problem:
      'Line 2, “42”: It has no letters to guess. Line 4, “: a clue”: It has no letters to guess.',
  });
});
