import { on } from 'svelte/events';

import { sidewaysStep } from './arrows';
import { takeFocus } from './focus';

function placeAfter(event: KeyboardEvent, place: number): number | undefined {
  const places: Record<string, number> = {
    ArrowDown: place + 1,
    ArrowUp: place - 1,
    Home: 0,
    End: -1,
  };
  const step = sidewaysStep(event);
  return step ? place + step : places[event.key];
}

/**
 * Attached to an element with the role "menu", moves the focus among its items by the arrow keys.
 * In that role a screen reader passes on the letters and digits that it would otherwise keep.
 */
export function arrowKeys(menu: HTMLElement): () => void {
  return on(menu, 'keydown', (event) => {
    const items = [...menu.querySelectorAll<HTMLElement>('[role=menuitem]')];
    const place = items.findIndex((item) => item === document.activeElement);
    const next = placeAfter(event, place);
    if (next === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    items.at(next % items.length)?.focus();
  });
}

export function focusFirstItem(menu: HTMLElement): void {
  const item = menu.querySelector<HTMLElement>('[role=menuitem]');
  if (item) takeFocus(item);
}
