import { describe, expect, it } from 'vitest';
import { valueOf } from '../../testing';
import { writtenOf } from '../../words/types';
import { correct } from '../correct';
import { readList } from '../read-list';
import { Report } from '../report';
import { linesOf } from '../source';
import { cutsIn, trimmed } from './cuts';
import { lessonsToKeep } from './memory';
import { layoutOf, textOf } from './shape';

/** Lines are parted by bars, and one between stars is bold. Nothing is guessed. */
function sheet(text) {
  const lines = linesOf(text.replaceAll('|', '\n')).map((line) => {
    const bold = /^\*(.*)\*$/.exec(line.text)?.[1];
    return bold ? { ...line, source: bold, text: bold, style: 'bold' } : line;
  });
  const report = new Report();
  return { ...readList({ parts: [{ lines }] }, {}, 'en', report, { guesses: false }), report };
}

function unticking(read, ...texts) {
  const places = texts.map((text) => read.tables[0].rows.findIndex((row) => textOf(row) === text));
  return { ticks: places.map((from) => ({ table: 0, from, to: from, isOn: false })) };
}

const wordsOf = (read, corrections) =>
  valueOf(correct(read, corrections, ['en']).list)
    .entries.map(writtenOf)
    .join('|');

describe('unticking a line offers the others that have its', () => {
  it.each([
    ['numbering', 'Pets|1. cat|2. May|Farm animals|1. cow|2. hen', 'Pets', ['Farm animals']],
    ['style', '*Haus*|Tür|Dach|Wand|*Im Garten*|Baum|Gras|Zaun', 'Haus', ['Im Garten']],
    ['place', 'Pets|cat|May|dog||Farm animals|cow|June|hen', 'Pets', ['Farm animals']],
    ['digits', 'Week 1|cat|May|dog|Week 2|cow|hen|pig', 'Week 1', ['Week 2']],
    ['script', 'cat|кот|dog|пёс|owl|сова', 'пёс', ['кот', 'сова']],
    [
      'ending',
      'cat|It purrs.|It naps.|dog|It barks!|It digs.',
      'It naps.',
      ['It purrs.', 'It barks!', 'It digs.'],
    ],
    ['label', 'Otter: a|Deutsch: b|Dachs: c|Deutsch: d|Eule: e', 'Deutsch', ['Deutsch']],
  ])('%s', (_, text, line, others) => {
    const read = sheet(text);
    expect(correct(read, unticking(read, line), ['en'], 'ticks').offer.rows.map(textOf)).toEqual(
      others,
    );
  });

  it('beat, after three, and nothing while it is a word like any other', () => {
    const read = sheet('cat|chat|dog|chien|owl|hibou|hen|poule|fox|renard');
    const offer = (...lines) => correct(read, unticking(read, ...lines), ['en'], 'ticks').offer;
    expect(offer('chien')).toBeUndefined();
    expect(offer('chat', 'chien', 'hibou').rows.map(textOf)).toEqual(['poule', 'renard']);
  });
});

it('ticks the other missed words, and not the headings', () => {
  const read = sheet('Pets|cat|dog|Farm|cow|hen');
  for (const row of read.tables[0].rows) row.leftOut = { id: 'skipped.remark' };
  const ticks = [{ table: 0, from: 1, to: 1, isOn: true }];
  const { lesson } = correct(read, { ticks }, ['en'], 'ticks').offer;
  expect(wordsOf(read, { ticks, lessons: [lesson] })).toBe('cat|dog|cow|hen');
});

it('lets a line’s own tick overrule a lesson, and a section’s pass over what it unticked', () => {
  const read = sheet('Pets|cat|dog|owl|May|cow|hen|pig|Farm|ant');
  const { ticks } = unticking(read, 'Pets');
  const lessons = [correct(read, { ticks }, ['en'], 'ticks').offer.lesson];
  const more = [
    { table: 0, from: 1, to: 9, isOn: true },
    { table: 0, from: 4, to: 4, isOn: true },
  ];
  expect(wordsOf(read, { lessons, ticks: [...ticks, ...more] })).toBe(
    'cat|dog|owl|May|cow|hen|pig|ant',
  );
});

it.each([
  ['lantern •', 'lantern', 'ice cream••', 'ice cream'],
  ['cat-', 'cat', 'ice-lolly', 'ice-lolly'],
  ['candle 1', 'candle', 'bridge 27', 'bridge'],
  ['hop → hopping', 'hopping', 'sit down → sitting down', 'sitting down'],
  ['hop → hop', 'hop', 'cut → cutting', 'cut'],
  ['nuage - n.m.', 'nuage', 'arc-en-ciel - n.m.', 'arc-en-ciel'],
  ['nuage n.m.', 'nuage', 'de bon matin expr.', 'de bon matin'],
  ['apple яблоко', 'apple', 'ice cream мороженое', 'ice cream'],
  ['to run', 'run', 'tomato', 'tomato'],
  ['A) owl (noun)', 'owl', 'B) run (verb)', 'run'],
  ['cats', 'cat', 'dogs', 'dogs'],
  ['diferent', 'different', 'difer', 'difer'],
])('learns from %s becoming %s that %s is %s', (before, after, other, wanted) => {
  expect(trimmed(other, cutsIn(before, after))).toBe(wanted);
});

describe('next week’s sheet', () => {
  const NEXT = 'Silent letters|1. knot *|2. lamb|3. cat|4. May|5. gnome *|6. sign|Mrs Lee';

  function nextWeek(corrections) {
    const read = sheet('Pets|1. cat|2. dog *|3. owl|4. June|5. hen|6. pig|Mrs Lee');
    expect(layoutOf(sheet(NEXT).tables).some((one) => layoutOf(read.tables).includes(one))).toBe(
      true,
    );
    const lessons = lessonsToKeep(read.tables, corrections(read));
    return wordsOf(sheet(NEXT), { recalled: { name: 'Pets', lessons } });
  }

  it('loses its title, its signature and its marks, though nothing was offered for them', () => {
    const edits = [{ table: 0, row: 2, column: 0, text: 'dog' }];
    expect(nextWeek((read) => ({ ...unticking(read, 'Pets', 'Mrs Lee'), edits }))).toBe(
      'knot|lamb|cat|May|gnome|sign',
    );
  });

  it('keeps words like one that a child did not need', () => {
    expect(nextWeek((read) => unticking(read, 'cat', 'June'))).toContain('lamb|cat|May');
  });
});
