// A key that is pressed while a panel loads is meant for that panel. It waits, and is played to it.
import { tick } from 'svelte';
import type { Loader } from '../state/loader';

function moveFocus(by: number): void {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const stops = [
    ...scope.querySelectorAll<HTMLElement>(':not(:disabled, [type=radio]:not(:checked))'),
  ].filter((element) => element.tabIndex >= 0 && element.checkVisibility());
  const place = stops.findIndex((stop) => stop === document.activeElement);
  stops.at((place + by) % stops.length)?.focus();
}

/** What the browser does with a real key, and leaves undone for one that a script sends. */
function doUsualAction({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  const focused = document.activeElement;
  const field = focused?.closest<HTMLInputElement>('textarea, input.field');
  // AltGr comes as Ctrl with Alt.
  if (metaKey || (ctrlKey && !altKey)) return;
  if (key === 'Tab') moveFocus(shiftKey ? -1 : 1);
  else if (!field) {
    if ((key === 'Enter' || key === ' ') && focused instanceof HTMLElement) focused.click();
  } else if (key === 'Backspace') document.execCommand('delete');
  else if (key === 'Enter' && field.matches('input')) field.form?.requestSubmit();
  else if (key === 'Enter') document.execCommand('insertLineBreak');
  else if ([...key].length === 1) document.execCommand('insertText', false, key);
}

/** Has to come before any listener that acts on a key. Gives a function that stops it. */
export function keepKeysTypedAhead(loader: Loader): () => void {
  const waiting: KeyboardEvent[] = [];

  const playWaiting = async (): Promise<void> => {
    for (let key = waiting[0]; key; key = waiting[0]) {
      // The key before this one may have opened something else.
      do await loader.idle().then(tick);
      while (loader.isBusy);
      (document.activeElement ?? document.body).dispatchEvent(key);
      if (!key.defaultPrevented) doUsualAction(key);
      await tick();
      waiting.shift();
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event === waiting[0] || (!loader.isBusy && waiting.length === 0)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (waiting.push(new KeyboardEvent('keydown', event)) === 1) void playWaiting();
  };

  window.addEventListener('keydown', onKeyDown, { capture: true });
  return () => window.removeEventListener('keydown', onKeyDown, { capture: true });
}
