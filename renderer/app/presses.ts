import { flushSync } from 'svelte';
import { oncePainted, onceShown } from '../widgets/frames';

let waiting: (() => unknown) | undefined;

function finishPress(): void {
  const action = waiting;
  waiting = undefined;
  if (action) flushSync(action);
}

/**
 * Shows a button going down, and then acts. So its key is answered at once, even when what it
 * opens takes several frames to build.
 */
export function press(button: HTMLElement, action: () => unknown = () => button.click()): void {
  button.toggleAttribute('data-down', true);
  waiting = action;
  oncePainted(() => {
    if (waiting === action) finishPress();
    onceShown(() => button.removeAttribute('data-down'));
  });
}

/** Has to come before any other listener, so that no input overtakes a button that is down. */
export function keepPressesInOrder(): void {
  for (const type of ['keydown', 'keyup', 'pointerdown'])
    window.addEventListener(type, finishPress, { capture: true });
}
