import { isDeliberate } from '../../shared/keys';
import { dialogs } from './dialogs.svelte';

export function isTypingWords(): boolean {
  return document.activeElement?.matches('textarea, input.field:not([inputmode])') ?? false;
}

/** Whether a key is meant for the panel itself, and not for a dialog, a field or a command. */
export function isForPanel(event: KeyboardEvent): boolean {
  return !event.defaultPrevented && !dialogs.top && !isTypingWords() && isDeliberate(event);
}

/** Acts on a key without also typing it into whatever field the action opens. */
export function act(event: KeyboardEvent, action: (() => unknown) | undefined): void {
  if (!action) return;
  event.preventDefault();
  action();
}
