import { XMLParser } from 'fast-xml-parser';
import { message } from '../../base/message';
import { accept, refuse, type Result } from '../../base/result';
import { tidy } from '../../words/spelling';
import { rowOf, type Grid } from '../source';

const LABELS = [
  message('column.word'),
  message('column.comment'),
  message('column.translation'),
  message('column.lesson'),
];
type Cells = [word: string, comment: string, translation: string, lesson: string];

function field(node: unknown, name: string): unknown {
  return typeof node === 'object' && node !== null ? Reflect.get(node, name) : undefined;
}

/** The elements found by following a path of names. */
function elements(node: unknown, ...path: string[]): unknown[] {
  return path.reduce((nodes, name) => nodes.flatMap((one) => field(one, name) ?? []), [node]);
}

function textAt(node: unknown, ...path: string[]): string {
  const [element] = elements(node, ...path);
  const text = field(element, '#text') ?? element;
  return typeof text === 'string' ? tidy(text) : '';
}

function lessonsByEntry(containers: readonly unknown[]): [string, string][] {
  return containers.flatMap((lesson) => [
    ...elements(lesson, 'entry').map((entry): [string, string] => [
      textAt(entry, '@_id'),
      textAt(lesson, 'name'),
    ]),
    ...lessonsByEntry(elements(lesson, 'container')),
  ]);
}

function inVersion2(root: unknown): Cells[] {
  const lessons = new Map(lessonsByEntry(elements(root, 'lessons', 'container')));
  return elements(root, 'entries', 'entry').map((entry) => {
    const [first, second] = elements(entry, 'translation');
    const lesson = lessons.get(textAt(entry, '@_id')) ?? '';
    return [textAt(first, 'text'), textAt(first, 'comment'), textAt(second, 'text'), lesson];
  });
}

function inVersion1(root: unknown): Cells[] {
  const lessons = new Map(
    elements(root, 'lesson', 'desc').map((lesson) => [textAt(lesson, '@_no'), textAt(lesson)]),
  );
  return elements(root, 'e').map((entry) => {
    const lesson = lessons.get(textAt(entry, '@_m')) ?? '';
    return [textAt(entry, 'o'), textAt(entry, 'o', '@_r'), textAt(entry, 't'), lesson];
  });
}

/** The vocabulary files of KHangMan, Parley and KWordQuiz. */
export function gridInKvtml(text: string): Result<Grid> {
  let grid: Cells[];
  try {
    const options = { ignoreAttributes: false, parseTagValue: false, htmlEntities: true };
    const root = field(new XMLParser(options).parse(text.trimStart(), true), 'kvtml');
    grid = [...inVersion2(root), ...inVersion1(root)];
  } catch (error) {
    const detail = tidy(error instanceof Error ? error.message : String(error)).slice(0, 200);
    return refuse('unread.badKvtml', { detail });
  }
  const isUsed = (column: number): boolean => grid.some((cells) => cells[column]);
  const clue = [1, 2].find(isUsed);
  return accept({
    rows: grid.map((cells, index) => rowOf(index + 1, cells)),
    names: ['word', 'comment', 'translation', 'lesson'],
    labels: LABELS,
    uses: [
      'word',
      clue === 1 ? 'clue' : null,
      clue === 2 ? 'clue' : null,
      isUsed(3) ? 'category' : null,
    ],
  });
}
