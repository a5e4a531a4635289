// What the stages hand to each other. A format gives a Source, whose parts become Tables.
import { message, type Message, type Showable } from '../base/message';
import type { Handout } from '../words/handout';
import type { Separator, Use } from './corrections';

/** A place in the file, and what stands there. */
export interface Place {
  /** Counted from 1. In a grid it is the row, and in JSON or XML the item. */
  line: number;
  source: string;
}

/** The rows under one heading. */
export interface Section {
  name: string;
  /** The file says that it is a category. Any other heading is one only if there are several. */
  isCertain: boolean;
}

interface Placed extends Place {
  section?: Section;
  /** Why the reader does not take it for words. */
  leftOut?: Message;
  /** A heading, a title or the like, which ticking a whole section passes over. */
  isFrame?: boolean;
  /** It opens its section. */
  isHeading?: boolean;
  /** How a document sets it, such as "h1 bold 14pt". Lines that look alike have the same one. */
  style?: string;
}

export interface Line extends Placed {
  /** What is left of the source once numbering and markup are taken off. */
  text: string;
  /** It was numbered, had a bullet, or is a row of a Markdown table. */
  isItem?: boolean;
}

export interface Row extends Placed {
  /** Tidy. */
  cells: string[];
  /** It names the columns. */
  isHeader?: boolean;
  /** The number that each cell had in front of it. */
  numbers?: (number | undefined)[];
}

interface Named {
  /** A sheet's name. */
  name?: string;
  isHidden?: boolean;
}

export interface Grid extends Named {
  rows: Row[];
  /** The columns' names, where the format gives them apart from the rows. */
  names?: string[];
  /** What to call the columns, where the names are the format's and not the author's. */
  labels?: Showable[];
  /** What the format itself says of each column. One left undefined is guessed. */
  uses?: (Use | undefined)[];
  hasHeader?: boolean;
  /** The cells are to be taken just as they are. */
  isExact?: boolean;
  /** Its columns may be separate lists that only stand next to each other. */
  isSideBySide?: boolean;
  separator?: Separator;
}

export interface Text extends Named {
  lines: Line[];
}

export type Part = Text | Grid;

export interface Source {
  parts: Part[];
  /** Where the file itself says so. */
  language?: string;
  /** What a document says of its text. That is often only a default, so it must fit the letters. */
  stated?: string;
  handout?: Handout;
  /** It was laid out for people to read, so its words are always shown before they are kept. */
  isDocument?: boolean;
}

/** A part once it is known which rows and columns hold what. */
export interface Table extends Pick<Grid, 'isExact' | 'isSideBySide' | 'separator'> {
  name?: string;
  /** Why none of it is taken. */
  leftOut?: Message;
  rows: Row[];
  names: string[];
  labels: Showable[];
  uses: Use[];
}

export const HEADING_LINE = { leftOut: message('skipped.heading'), isFrame: true, isHeading: true };

export function isText(part: Part): part is Text {
  return 'lines' in part;
}

export function leaveOut(placed: Placed, reason: Message, isFrame = true): void {
  placed.leftOut = reason;
  placed.isFrame = isFrame;
}

export function keptOf<T extends Placed>(all: readonly T[]): T[] {
  return all.filter(({ leftOut }) => !leftOut);
}

export function followsBlank(places: readonly Place[], index: number): boolean {
  return (places[index - 1]?.line ?? -1) < (places[index]?.line ?? 0) - 1;
}

/** The lines that are not blank. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  text.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/).forEach((source, index) => {
    if (source.trim() !== '') lines.push({ line: index + 1, source, text: source });
  });
  return lines;
}

export function rowOf(line: number, cells: string[]): Row {
  return { line, source: cells.filter(Boolean).join(' '), cells };
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== '');
}

export function cellsIn(rows: readonly Row[], column: number): string[] {
  return rows.map(({ cells }) => cells[column] ?? '').filter((cell) => cell !== '');
}
