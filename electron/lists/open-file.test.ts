import { describe, expect, it } from 'vitest';
import { valueOf } from '../../shared/testing';
import { keepList, TestHome } from './test-home';

const WORDS = ['badger', 'lantern', 'pencil', 'rabbit', 'window', 'garden'];
const eachWith = (lines, ending = '') =>
  WORDS.flatMap((word, at) => [word + ending, lines[at % lines.length]]).join('\n');
const NAMES = 'Spellings week 4\n\nbeautiful\nTuesday\nenough\nJanuary\nthought\nNew York\nminute';

function family() {
  const lists = new TestHome().start();
  const open = async (text) => valueOf(await lists.importer.open({ name: 'Sheet', text }));
  const keep = (name) => keepList(lists, { name });
  /** Unticks one line, takes the offer and keeps the list. */
  const teach = async (text, from = 1) => {
    await open(text);
    const ticks = [{ table: 0, from, to: from, isOn: false }];
    const { offer } = valueOf(await lists.importer.reread({ ticks }, 'ticks'));
    valueOf(await lists.importer.reread({ ticks, lessons: [offer.lesson] }));
    return keep('Week 1');
  };
  return { lists, open, keep, teach };
}

const leftOutBy = ({ tables: [{ rows }] }) =>
  rows.filter(({ taught }) => taught === false).map(({ cells }) => cells[0]);

describe('a remembered lesson', () => {
  it('takes only the text of identical lines, and only in their layout', async () => {
    const { open, teach } = family();
    await teach(eachWith(['Teacher initials']));
    expect((await open(NAMES)).corrections).toEqual({});
    const next = await open(eachWith(['Teacher initials', 'New York', 'Teacher initials'], 's'));
    expect(leftOutBy(next)).toEqual(Array(4).fill('Teacher initials'));
  });

  it('never goes by a capital alone', async () => {
    const { open, teach } = family();
    await teach(`Spellings week 1\n\n${eachWith(['Red', 'Blue', 'Pink'])}`, 2);
    expect(leftOutBy(await open(NAMES))).toEqual([]);
  });

  it('names the list that was corrected, whatever was accepted since', async () => {
    const { lists, open, keep, teach } = family();
    const first = await teach(eachWith(['Teacher initials']));
    const nameFor = async (ending) =>
      (await open(eachWith(['Teacher initials'], ending))).corrections.recalled?.name;
    await open(eachWith(['Parent signs'], 'y'));
    await keep('Unchanged');
    expect(await nameFor('s')).toBe('Week 1');
    await keep('Week 2');
    expect(await nameFor('ed')).toBe('Week 1');
    valueOf(await lists.library.remove(first.id));
    await lists.library.erase(first.id);
    expect(await nameFor('ing')).toBe('Week 1');
    valueOf(await lists.importer.reread({}));
    await keep('Undone');
    expect(await nameFor('er')).toBeUndefined();
  });
});

it.each([
  ['badger LSCWC\nlantern LSCWC\npencil LSCWC', false],
  ['to run\nto jump\nto swim', false],
  ['ice cream\nice lolly\nhot dog', true],
])(
  'shows lines that all have one word at an end, and keeps them whole: %j',
  async (text, plain) => {
    const preview = await family().open(text);
    expect(preview.plain).toBe(plain);
    expect(preview.tables[0].rows.map(({ cells }) => cells[0])).toEqual(text.split('\n'));
  },
);
