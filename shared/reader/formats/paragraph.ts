import { message } from '../../base/message';
import type { Line } from '../source';

/** How a document sets a piece of text. */
export interface Look {
  /** Its level, from 1. */
  heading?: number;
  /** Names the numbered or bulleted list that it is an item of. */
  list?: string;
  depth?: number;
  isBold?: boolean;
  isItalic?: boolean;
  /** In points. */
  size?: number;
  font?: string;
  isHidden?: boolean;
  isStruck?: boolean;
  isInMargin?: boolean;
}

export interface Paragraph extends Look {
  text: string;
}

export function isUnseen({ isHidden, isStruck }: Look): boolean {
  return Boolean(isHidden || isStruck);
}

/** What a line or a row takes over from the look of its text. */
export function marksOf(look: Look): Pick<Line, 'style' | 'leftOut' | 'isFrame'> {
  const { heading, list, depth = 0, isBold, isItalic, size, font } = look;
  const place = heading ? `h${heading}` : list && `list${depth}`;
  const traits = [
    place,
    isBold && 'bold',
    isItalic && 'italic',
    size && `${Math.round(size)}pt`,
    font,
  ];
  const style = traits.filter(Boolean).join(' ');
  if (look.isInMargin) return { style, leftOut: message('skipped.remark'), isFrame: true };
  return isUnseen(look) ? { style, leftOut: message('skipped.hidden'), isFrame: true } : { style };
}
