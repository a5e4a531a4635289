import { app } from 'electron';
import * as v from 'valibot';
import { LaunchSchema, type Launch, type LaunchNews } from '../../shared/bridge/launch';
import { PLAIN_LAUNCH } from './command-line';

/** Holds each launch until the window is ready to act on it. */
export class Launches {
  #waiting: Launch[];
  #listPath: string | null = null;

  constructor(first: Launch, onLater: () => void) {
    this.#waiting = [first];
    const add = (launch: Launch): void => {
      this.#waiting.push(launch);
      onLater();
    };
    // Chromium reorders a second launch's argv, so that launch sends its arguments parsed.
    app.on('second-instance', (_event, _argv, _folder, data) => {
      if (v.is(LaunchSchema, data)) add(data);
    });
    app.on('open-file', (event, listPath) => {
      event.preventDefault();
      add({ ...PLAIN_LAUNCH, listPath });
    });
  }

  get listPath(): string | null {
    return this.#listPath;
  }

  take(): LaunchNews[] {
    return this.#waiting.splice(0).map(({ listPath, ...launch }) => {
      this.#listPath = listPath ?? this.#listPath;
      return { ...launch, hasList: listPath !== null };
    });
  }
}
