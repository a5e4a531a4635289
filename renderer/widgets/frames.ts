/**
 * Runs slow work once the frame that is being prepared is on screen. That takes a second frame,
 * in which the processor is left to drawing.
 */
export function onceShown(work: () => unknown): void {
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(work)));
}
