// Dead keys and input methods work only where text can be typed. An EditContext makes any element
// such a place, with no field for a screen reader to announce.

/** The part of the EditContext API that is used here. TypeScript does not have it yet. */
interface EditContext extends EventTarget {
  readonly text: string;
  updateText(start: number, end: number, text: string): void;
  updateSelection(start: number, end: number): void;
  updateControlBounds(bounds: DOMRect): void;
  updateSelectionBounds(bounds: DOMRect): void;
}

declare const EditContext: new () => EditContext;

interface Listener {
  /** What is being composed, such as ~ or an unconfirmed ね. Empty once it is done. */
  oncomposing(text: string): void;
  ontext(text: string): void;
}

/** Gives a function that stops it. */
export function takeComposedText(
  element: HTMLElement,
  { oncomposing, ontext }: Listener,
): () => void {
  const context = new EditContext();
  let isComposing = false;
  const finish = (): void => {
    const { text } = context;
    isComposing = false;
    context.updateText(0, text.length, '');
    context.updateSelection(0, 0);
    oncomposing('');
    if (text) ontext(text);
  };
  context.addEventListener('compositionstart', () => {
    isComposing = true;
    // The input method puts its list of candidates here.
    context.updateControlBounds(element.getBoundingClientRect());
    context.updateSelectionBounds(element.getBoundingClientRect());
  });
  context.addEventListener('textupdate', () =>
    isComposing ? oncomposing(context.text) : finish(),
  );
  context.addEventListener('compositionend', finish);
  // Or a tablet would cover the game with its own keyboard.
  element.setAttribute('virtualkeyboardpolicy', 'manual');
  Object.assign(element, { editContext: context });
  return () => Object.assign(element, { editContext: null });
}
