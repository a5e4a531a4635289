import { message } from '../../base/message';
import { accept, refuse, type Result } from '../../base/result';
import { tidy } from '../../words/spelling';
import { rowOf, type Grid } from '../source';
import { childrenOf, elementsIn, type XmlElement } from './xml';

const COLUMNS = ['word', 'comment', 'translation', 'lesson'] as const;

function textAt(element: XmlElement | undefined, tag: string): string {
  return childrenOf(element, tag)[0]?.text ?? '';
}

function lessonsByEntry(parent: XmlElement): (readonly [string | undefined, string])[] {
  return childrenOf(parent, 'container').flatMap((lesson) => [
    ...childrenOf(lesson, 'entry').map(
      ({ attributes }) => [attributes.id, textAt(lesson, 'name')] as const,
    ),
    ...lessonsByEntry(lesson),
  ]);
}

function inVersion2(root: XmlElement | undefined): (string | undefined)[][] {
  const lessons = new Map(childrenOf(root, 'lessons').flatMap(lessonsByEntry));
  return childrenOf(root, 'entries', 'entry').map((entry) => {
    const [first, second] = childrenOf(entry, 'translation');
    const lesson = lessons.get(entry.attributes.id);
    return [textAt(first, 'text'), textAt(first, 'comment'), textAt(second, 'text'), lesson];
  });
}

function inVersion1(root: XmlElement | undefined): (string | undefined)[][] {
  const lessons = new Map(
    childrenOf(root, 'lesson', 'desc').map(({ attributes, text }) => [attributes.no, text]),
  );
  return childrenOf(root, 'e').map((entry) => {
    const [word] = childrenOf(entry, 'o');
    return [word?.text, word?.attributes.r, textAt(entry, 't'), lessons.get(entry.attributes.m)];
  });
}

/** The vocabulary files of KHangMan, Parley and KWordQuiz. */
export function gridInKvtml(text: string): Result<Grid> {
  if (!text.includes('</kvtml>')) return refuse('unread.damaged');
  const [root] = elementsIn(text, 'kvtml');
  const grid = [...inVersion2(root), ...inVersion1(root)];
  const rows = grid.map((cells, at) =>
    rowOf(
      at + 1,
      cells.map((cell = '') => tidy(cell)),
    ),
  );
  const clue = [1, 2].find((column) => rows.some(({ cells }) => cells[column]));
  const labels = COLUMNS.map((name) => message(`column.${name}`));
  const uses: Grid['uses'] = ['word', clue === 1 ? 'clue' : null, clue === 2 ? 'clue' : null];
  return accept({ rows, names: [...COLUMNS], labels, uses });
}
