/** Colours that stay bright in every theme. */
const BRIGHTS = ['red', 'yellow', 'blue', 'green', 'purple', 'teal'] as const;

/** The classes of paint.css that a part may be asked to use. */
export type Paint =
  | (typeof BRIGHTS)[number]
  | 'white'
  | 'orange'
  | 'pink'
  | 'rose'
  | 'grey'
  | 'slate'
  | 'wood'
  | 'bark'
  | 'straw';

export function brightPaint(index: number): Paint {
  return BRIGHTS[index % BRIGHTS.length] ?? 'red';
}
