// The whole window without Electron: the real panels and state, answered by the real handlers.
import {
  cleanup,
  configure,
  fireEvent,
  render,
  screen,
  waitFor,
  within,
} from '@testing-library/svelte';
import { tick } from 'svelte';
import * as v from 'valibot';
import { onTestFinished, vi } from 'vitest';
import { familyHandlers } from '../../electron/bridge/family-handlers';
import { listHandlers } from '../../electron/bridge/list-handlers';
import { recordingHandlers } from '../../electron/bridge/recording-handlers';
import { TestFolder } from '../../electron/data/test-folder';
import { catalogueOf } from '../../scripts/messages/catalogues';
import { REQUESTS, type Bridge, type RequestName } from '../../shared/bridge/contract';
import type { LaunchNews } from '../../shared/bridge/launch';
import { createCoach } from '../../shared/coach/coach';
import type { Locale } from '../../shared/languages/locales';
import { AppState } from '../state/app.svelte';
import { APP } from '../widgets/host';
import App from './App.svelte';
import * as views from './games';
import { followLaunches } from './launches';

configure({ asyncUtilTimeout: 15_000 });
vi.stubGlobal('EditContext', EventTarget);
// One voice that fits no list. With none, the app would wait for the speech service to start.
vi.stubGlobal('speechSynthesis', {
  getVoices: () => [{ lang: 'fi', localService: true }],
  addEventListener: () => undefined,
});

// Confetti stays away, as happy-dom's animations cannot be cancelled quietly.
Reflect.get(window, 'happyDOM').settings.device.prefersReducedMotion = 'reduce';

/** The file outside the data folder that the command line names, and that a file dialog picks. */
export const LIST_FILE = 'Spellings.txt';

type Listener = (news: unknown) => void;

let opened: AppState | undefined;

/** Waits until whatever is being opened has been loaded and drawn. */
export async function loaded(): Promise<void> {
  do await opened?.loader.idle().then(tick);
  while (opened?.loader.isBusy);
}

/** Opens the window on a scratch data folder, which a second call can be given as a restart. */
export async function openApp(launch: Partial<LaunchNews> = {}, folder = new TestFolder()) {
  cleanup();
  onTestFinished(cleanup);
  const data = folder.start();
  const { t } = folder;
  const phrasebook = () => ({ locale: folder.locale, catalogue: catalogueOf(folder.locale) });
  const listeners: [string, Listener][] = [];
  const send = (name: string, news: unknown): void =>
    listeners.forEach(([heard, listen]) => heard === name && listen(news));
  const run = { screen: 'home', view: null, quiet: false, unique: false };
  const listPath = folder.outside(LIST_FILE);
  const fileDialogs = { open: async () => listPath };
  const handlers: Record<string, (request: never) => unknown> = {
    ...familyHandlers(data, t),
    ...recordingHandlers(data),
    ...listHandlers(data, fileDialogs as never, { listPath } as never, { send } as never, t),
    start: () => ({
      ...data.family.household(),
      settings: data.settings.value,
      run,
      platform: 'linux',
      systemLocale: 'en-US',
      systemPaper: 'Letter',
      phrasebook: phrasebook(),
      launches: [
        { game: null, player: null, quiet: false, unique: false, hasList: false, ...launch },
      ],
    }),
    speakIn: (locale: Locale) => {
      folder.locale = locale;
      return phrasebook();
    },
  };
  const asked: string[] = [];
  const bridge = {
    ask: async (name: RequestName, request: unknown) => {
      asked.push(name);
      return structuredClone(
        await handlers[name]?.(v.parse(REQUESTS[name], structuredClone(request)) as never),
      );
    },
    on: (name: string, listener: Listener) => void listeners.push([name, listener]),
  } as Bridge;
  const app = await AppState.open({
    bridge,
    views,
    random: Math.random,
    startCoach: () => createCoach(async () => null),
  });
  opened = app;
  await followLaunches(app);
  render(App, { context: new Map([[APP, app]]) });
  return { app, data, folder, handlers, asked, send };
}

export function button(name: string | RegExp): Promise<HTMLElement> {
  return waitFor(() => {
    const top = [...document.querySelectorAll('dialog')].at(-1);
    const inDialog = top && within(top).queryByRole('button', { name });
    return (
      inDialog ?? screen.queryByRole('menuitem', { name }) ?? screen.getByRole('button', { name })
    );
  });
}

export async function click(...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await fireEvent.click(await button(name)).then(loaded);
}

export async function press(key: string, how: KeyboardEventInit = {}): Promise<boolean> {
  return fireEvent
    .keyDown(document.activeElement ?? document.body, { key, ...how })
    .finally(loaded);
}

export async function fill(label: string, value: string): Promise<void> {
  await fireEvent.input(await screen.findByLabelText(label), { target: { value } });
}

export async function guess(...numbers: string[]): Promise<void> {
  for (const number of numbers) {
    await fill('Your guess', number);
    await click('Guess');
  }
}

export function textOf(role: string, name?: string): string {
  return screen
    .getAllByRole(role, { name })
    .map((one) => one.textContent)
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The result of the last move, as it is shown. */
export function news(): string | undefined {
  return document.querySelector('main [data-news]')?.textContent;
}
