import { dialogs } from './dialogs.svelte';
import { run } from './run.svelte';

/**
 * Children double-click everything. When the first click changes the panel, the second would land
 * on whatever is there now, which may be Exit.
 */
export function ignoreStrayDoubleClicks(): void {
  let placeAtFirstClick: unknown[] = [];
  const onClick = (event: MouseEvent): void => {
    const place = [run.now.screen, run.now.track, dialogs.top];
    if (event.detail <= 1) placeAtFirstClick = place;
    if (place.every((part, at) => part === placeAtFirstClick[at])) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('click', onClick, { capture: true });
}
