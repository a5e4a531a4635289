import { isDeliberate, shortcutKey } from '../../shared/controls/keys';

export function isTypingWords(): boolean {
  return document.activeElement?.matches('textarea, input.field:not([inputmode])') ?? false;
}

export function isCovered(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** Whether a key is meant for the panel itself, and not for a dialog, a field or a command. */
export function isForPanel(event: KeyboardEvent): boolean {
  return !event.defaultPrevented && !isCovered() && !isTypingWords() && isDeliberate(event);
}

/** Esc types nothing, so it reaches the panel from a field too. */
export function isEscapeForPanel(event: KeyboardEvent): boolean {
  return event.key === 'Escape' && !event.isComposing && !event.defaultPrevented && !isCovered();
}

/** Clicks the panel's button that has this shortcut, if it has one on offer. */
export function clickShortcut(event: KeyboardEvent, key: string): void {
  const button = [...document.querySelectorAll(':not([hidden]) > main [aria-keyshortcuts]')].find(
    (one) => one.getAttribute('aria-keyshortcuts')?.toUpperCase() === key,
  );
  if (!(button instanceof HTMLButtonElement) || button.matches('[aria-disabled=true]')) return;
  event.preventDefault();
  button.click();
}

/** A button on a panel answers to the key that it shows. */
export function onShortcut(event: KeyboardEvent): void {
  if (isEscapeForPanel(event) || (!event.isComposing && isForPanel(event)))
    clickShortcut(event, shortcutKey(event));
}
