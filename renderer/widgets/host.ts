import { getContext, type Component } from 'svelte';
import type { Message } from '../../shared/messages/message';
import type { Translator } from '../../shared/messages/translator';
import type { Settings } from '../../shared/settings';

export interface HelpPage {
  title: Message;
  paragraphs: Message[];
  Figure?: Component;
}

export interface OpenDialog {
  close(): void;
  help?: HelpPage[];
}

/** The little that widgets need of the app, which they may not import. */
export interface WidgetHost {
  readonly t: Translator;
  readonly keyboardLayout: Settings['keyboard'];
  readonly dialogs: { add(dialog: OpenDialog): () => void };
}

/** The context under which the app state is handed down. */
export const APP = Symbol('app');

export function useHost(): WidgetHost {
  return getContext(APP);
}
