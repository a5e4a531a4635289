import { getContext, type Component } from 'svelte';
import type { Message } from '../../shared/base/message';
import type { Settings } from '../../shared/family/settings';
import type { Translator } from '../../shared/messages/translator';
import type { Lazy } from './lazy.svelte';

export interface HelpPage {
  title: Message;
  paragraphs: Message[];
  Figure?: Component;
}

export interface OpenDialog {
  readonly title: string;
  /** Out of sight while another has its place, with all that was typed in it. */
  setCovered(isCovered: boolean): void;
  close(): void;
  help?: HelpPage[];
}

/** The little that widgets need of the app, which they may not import. */
export interface WidgetHost {
  readonly t: Translator;
  readonly platform: string;
  readonly keyboardLayout: Settings['keyboard'];
  readonly dialogs: {
    add(dialog: OpenDialog): () => void;
    before(dialog: OpenDialog): OpenDialog | undefined;
  };
  readonly loader: { load<Module>(part: Lazy<Module>, then: (isLoaded: boolean) => void): void };
}

/** The context under which the app state is handed down. */
export const APP = Symbol('app');

export function useHost(): WidgetHost {
  return getContext(APP);
}
