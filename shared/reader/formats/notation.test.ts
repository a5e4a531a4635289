import fc from 'fast-check';
import { expect, it } from 'vitest';
import { t, valueOf, worded } from '../../testing';
import { collect } from '../collect';
import { readList } from '../read-list';
import { Report } from '../report';
import { readNotation, writeNotation } from './notation';
import { sourceInText } from './recognise';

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
    place: fc.constant({ line: 1, source: '' }),
  },
  { requiredKeys: ['word', 'place'] },
);

it('reads any exported list back exactly, in the editor and as a file', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(found), fc.constantFrom('tr', 'en'), async (items, given) => {
      const list = collect(items, { given }, new Report());
      fc.pre(list.ok);
      const exported = writeNotation(list.value, t('lists.fileHowTo'));
      const report = new Report();
      const source = valueOf(await sourceInText(exported, report));
      const readings = [
        readNotation(exported),
        readList(source, {}, undefined, report).list,
        readNotation(writeNotation(list.value), list.value.language),
      ];
      for (const reading of readings) expect(valueOf(reading)).toEqual(list.value);
      expect([
        ...report.assumptions.filter(({ id }) => id !== 'assumed.twins'),
        ...report.skipped,
      ]).toEqual([]);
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
