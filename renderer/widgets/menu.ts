import { on } from 'svelte/events';
import { takeFocus } from './focus';

const STEPS: Record<string, (place: number) => number> = {
  ArrowDown: (place) => place + 1,
  ArrowRight: (place) => place + 1,
  ArrowUp: (place) => place - 1,
  ArrowLeft: (place) => place - 1,
  Home: () => 0,
  End: () => -1,
};

/**
 * Attached to an element with the role "menu", moves the focus among its items by the arrow keys.
 * In that role a screen reader passes on the letters and digits that it would otherwise keep.
 */
export function arrowKeys(menu: HTMLElement): () => void {
  return on(menu, 'keydown', (event) => {
    const items = [...menu.querySelectorAll<HTMLElement>('[role=menuitem]')];
    const step = STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    items
      .at(step(items.findIndex((item) => item === document.activeElement)) % items.length)
      ?.focus();
  });
}

export function focusFirstItem(menu: HTMLElement): void {
  const item = menu.querySelector<HTMLElement>('[role=menuitem]');
  if (item) takeFocus(item);
}
