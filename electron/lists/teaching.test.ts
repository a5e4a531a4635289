// With the reader's guesses off, a parent's corrections alone must put each sample right.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { correct } from '../../shared/reader/correct';
import { isTicked, ticksOf, usesOf } from '../../shared/reader/corrections';
import { wordsIn } from '../../shared/reader/lines/two-words';
import { readList } from '../../shared/reader/read-list';
import { Report } from '../../shared/reader/report';
import { valueOf } from '../../shared/testing';
import { spell, tidy } from '../../shared/words/spelling';
import { sourceOf } from './read-content';

const SAMPLES = join(import.meta.dirname, 'samples');
const MOST_CORRECTIONS = 5;

const samples = ['.', ...readdirSync(SAMPLES)]
  .filter((folder) => existsSync(join(SAMPLES, folder, 'expected.json')))
  .flatMap((folder) =>
    Object.entries(JSON.parse(readFileSync(join(SAMPLES, folder, 'expected.json'), 'utf8'))).map(
      ([name, expected]) => ({ name, path: join(SAMPLES, folder, name), ...expected }),
    ),
  )
  .filter(({ words }) => words);

/** Other words of the same shape: each letter from A to Z moves along the alphabet. */
function shifted(text, by) {
  return text.replace(/[a-z]/gi, (letter) => {
    const first = letter < 'a' ? 65 : 97;
    return String.fromCharCode(first + ((letter.charCodeAt(0) - first + by) % 26));
  });
}

/** So many pages in the same layout, each with other words and other headings. */
function lengthened({ parts }, times) {
  const keyOf = (part) => ('lines' in part ? 'lines' : 'rows');
  const pages = Array.from({ length: times }, (_, page) =>
    parts.map((part) => {
      const items = part[keyOf(part)];
      const other = (text) =>
        text && shifted(text.normalize().replaceAll('ı', 'i').replaceAll('İ', 'I'), page);
      const copies = items.map(({ line, source, text, cells, ...rest }) => ({
        ...rest,
        line: line + page * (items.at(-1).line + 1),
        source: other(source),
        ...(cells ? { cells: cells.map(other) } : { text: other(text) }),
      }));
      return { ...part, [keyOf(part)]: copies };
    }),
  );
  if (parts.length > 1) return { parts: pages.flat() };
  const key = keyOf(parts[0]);
  return { parts: [{ ...parts[0], [key]: pages.flatMap(([part]) => part[key]) }] };
}

/** What a parent would do to the first thing that is wrong. `isWord` knows what they know. */
function nextCorrection(tables, corrections, isWord) {
  for (const [table, { rows, uses: guessed }] of tables.entries()) {
    const uses = usesOf(corrections, table, guessed);
    const held = uses.map((_, at) =>
      rows.flatMap(({ cells }) => wordIn(cells[at] ?? '', isWord) ?? []),
    );
    const [fullest] = held.toSorted((a, b) => b.length - a.length);
    const wanted = held.map((some) =>
      some === fullest || some.some((one) => !fullest.includes(one)) ? 'word' : null,
    );
    if (fullest.length > 0 && wanted.some((use, at) => (use === 'word') !== (uses[at] === 'word')))
      return ['columns', { table, uses: wanted }];
    for (const [row, shown] of rows.entries()) {
      const cellAt = (column) =>
        corrections.edits?.findLast(
          (one) => one.table === table && one.row === row && one.column === column,
        )?.text ??
        shown.cells[column] ??
        '';
      const columns = [...uses.keys()].filter(
        (at) => uses[at] === 'word' && /\p{L}/u.test(cellAt(at)),
      );
      const column = columns.find((at) => !wordsIn(cellAt(at)).every(isWord));
      if (column === undefined || !isTicked(shown, row, ticksOf(corrections, table))) continue;
      const text = wordIn(cellAt(column), isWord);
      return text
        ? ['edits', { table, row, column, text }]
        : ['ticks', { table, from: row, to: row, isOn: false }];
    }
  }
  return undefined;
}

/** The longest word of the list that a cell holds, unless it is a sentence that mentions one. */
function wordIn(cell, isWord) {
  const pieces = cell.split(/([^\p{L}\p{M}]+)/u);
  if (pieces.length > 11) return undefined;
  const stretches = pieces.flatMap((_, from) =>
    pieces.map((_, to) => pieces.slice(from, to + 1).join('')),
  );
  const isAtAnEnd = (one) => cell.replace(/^\P{L}+/u, '').startsWith(one) || cell.endsWith(one);
  return stretches
    .filter((one) => one === one.trim() && isWord(one) && isAtAnEnd(one))
    .sort((a, b) => b.length - a.length)[0];
}

describe.each([1, 50])('at %i times its length', (times) => {
  it.each(samples)(
    '$name takes five corrections at most',
    async ({ path, words, optional = [] }) => {
      const report = new Report();
      const source = valueOf(await sourceOf({ bytes: readFileSync(path) }, undefined, report));
      const read = {
        ...readList(lengthened(source, times), { language: 'en' }, 'en', report, {
          guesses: false,
        }),
        report,
      };
      const onEveryPage = (some) =>
        new Set(
          some.flatMap((word) =>
            Array.from({ length: times }, (_, page) => shifted(word.replaceAll('İ', 'I'), page)),
          ),
        );
      const [needed, allowed] = [onEveryPage(words), onEveryPage([...words, ...optional])];
      const isWord = (text) => allowed.has(spell(tidy(text), 'en'));
      const after = (corrections, made) => {
        const { list, ...rest } = correct(read, corrections, [], made);
        const found = new Set(list.ok ? list.value.entries.map(({ word }) => word) : []);
        const missing = [...needed].filter((word) => !found.has(word));
        return { ...rest, missing, extra: [...found].filter((word) => !allowed.has(word)) };
      };

      let corrections = { language: 'en' };
      let now = after(corrections);
      for (let count = 0; count < MOST_CORRECTIONS; count += 1) {
        const [made, correction] = nextCorrection(now.tables, corrections, isWord) ?? [];
        if (!made) break;
        corrections = { ...corrections, [made]: [...(corrections[made] ?? []), correction] };
        now = after(corrections, made);
        // The offer is always taken, so one that reaches too far fails the test.
        if (now.offer?.rows.length > 0) {
          corrections = {
            ...corrections,
            lessons: [...(corrections.lessons ?? []), now.offer.lesson],
          };
          now = after(corrections);
        }
      }
      expect({ missing: now.missing.slice(0, 4), extra: now.extra.slice(0, 4) }).toEqual({
        missing: [],
        extra: [],
      });
    },
  );
});
