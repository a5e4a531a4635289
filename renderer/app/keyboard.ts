import { isDeliberate, shortcutKey } from '../../shared/keys';
import { dialogs } from './dialogs.svelte';
import { press } from './presses';

export function isTypingWords(): boolean {
  return document.activeElement?.matches('textarea, input.field:not([inputmode])') ?? false;
}

/** Whether a key is meant for the panel itself, and not for a dialog, a field or a command. */
export function isForPanel(event: KeyboardEvent): boolean {
  return !event.defaultPrevented && !dialogs.top && !isTypingWords() && isDeliberate(event);
}

function pressInstead(event: KeyboardEvent, button: Element | undefined): void {
  if (!(button instanceof HTMLButtonElement) || button.ariaDisabled === 'true') return;
  event.preventDefault();
  press(button);
}

/** Presses the panel's button that has this shortcut, if it has one on offer. */
export function pressShortcut(event: KeyboardEvent, key: string): void {
  const button = [...document.querySelectorAll('main [aria-keyshortcuts]')].find(
    ({ ariaKeyShortcuts }) => ariaKeyShortcuts?.toUpperCase() === key,
  );
  pressInstead(event, button);
}

/** What Enter would click. In the number entry it is a move, and is left to show as one. */
function buttonForEnter(): Element | undefined {
  const focused = document.activeElement ?? undefined;
  if (!(focused instanceof HTMLInputElement && isTypingWords())) return focused;
  return [...(focused.form?.elements ?? [])].find((part) => part.matches('[type=submit]'));
}

function onKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || !isDeliberate(event)) return;
  if (event.key === 'Enter') pressInstead(event, buttonForEnter());
  else if (isForPanel(event)) pressShortcut(event, shortcutKey(event));
}

/** A button on a panel answers to the key that it shows, and any button answers to Enter. */
export function listenForShortcuts(): void {
  window.addEventListener('keydown', onKey);
}
