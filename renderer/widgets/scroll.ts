/** Scrolls the nearest box that can, and leaves the ones around it where they are. */
export function scrollToShow(element: Element): void {
  const options = { block: 'nearest', container: 'nearest' } as const;
  element.scrollIntoView(options);
}
