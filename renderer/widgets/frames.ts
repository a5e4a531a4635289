/** Two frames. Counting real ones is no good: the next may begin before this one is drawn. */
export const DRAWING_MS = 33;

/** Runs slow work once the frame that is being prepared is on screen. */
export function onceShown(work: () => unknown): void {
  requestAnimationFrame(() => setTimeout(work, DRAWING_MS));
}

/** Runs work as soon as the page has painted its next frame, while that is still being drawn. */
export function oncePainted(work: () => unknown): void {
  requestAnimationFrame(() => setTimeout(work));
}

/** Lays out the page while it waits for a frame, which is then left with only the painting. */
export function layOutEarly(): void {
  document.body.getBoundingClientRect();
}
