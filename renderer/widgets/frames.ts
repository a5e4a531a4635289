/** Runs slow work once the frame that is being prepared has been drawn. */
export function afterNextFrame(work: () => unknown): void {
  requestAnimationFrame(() => setTimeout(work));
}
