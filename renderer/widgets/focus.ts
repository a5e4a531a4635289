/** An attachment that takes the focus as its element appears. */
export function takeFocus(element: HTMLElement): void {
  // Waits until a dialog that is closing has let go, or one that is opening is on screen.
  queueMicrotask(() => element.focus());
}
