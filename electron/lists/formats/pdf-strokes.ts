// A PDF does not say that a word is crossed out. It only draws a line there.
import { OPS, Util, type PDFPageProxy } from 'unpdf/pdfjs';

export type Drawing = Awaited<ReturnType<PDFPageProxy['getOperatorList']>>;
export type Point = [x: number, y: number];

const UNMOVED = [1, 0, 0, 1, 0, 0];

/** Opposite corners of each line and shape that a page draws, as places on the page. */
export function shapesIn({ fnArray, argsArray }: Drawing): [Point, Point][] {
  const shapes: [Point, Point][] = [];
  const saved: number[][] = [];
  let matrix = UNMOVED;
  fnArray.forEach((operator, at) => {
    const args = argsArray[at];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(matrix);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd)
      matrix = saved.pop() ?? UNMOVED;
    if (operator === OPS.transform) matrix = Util.transform(matrix, args);
    if (operator === OPS.paintFormXObjectBegin) matrix = Util.transform(matrix, args[0] ?? UNMOVED);
    if (operator === OPS.beginAnnotation) matrix = Util.transform(args[2], args[3]);
    if (operator !== OPS.constructPath || args[0] === OPS.endPath || !args[2]) return;
    const [left, bottom, right, top] = args[2];
    const corners: [Point, Point] = [
      [left, bottom],
      [right, top],
    ];
    for (const corner of corners) Util.applyTransform(corner, matrix);
    shapes.push(corners);
  });
  return shapes;
}
