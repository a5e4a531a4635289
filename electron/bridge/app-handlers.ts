import { app, type BrowserWindow } from 'electron';
import type { Handlers, Run } from '../../shared/bridge/contract';
import type { DataFolder } from '../data/data-folder';
import type { Launches } from '../launch/launches';
import { ExitGuard } from '../window/exit-guard';
import type { Language } from '../window/language';
import { usualPaper } from '../window/platform';
import type { Messenger } from './messenger';

type Names =
  'start' | 'takeLaunches' | 'reportRun' | 'speakIn' | 'toggleFullScreen' | 'quit' | 'quitUnsaved';

interface Parts {
  window: BrowserWindow;
  data: DataFolder;
  launches: Launches;
  messenger: Messenger;
  exitGuard: ExitGuard;
  language: Language;
}

export function appHandlers(parts: Parts): Handlers<Names> {
  const { window, data, launches, messenger, exitGuard, language } = parts;
  let run: Run = { screen: 'home', view: null, quiet: false, unique: false };
  return {
    start: () => {
      messenger.connect(window.webContents);
      return {
        ...data.family.household(),
        settings: data.settings.value,
        run,
        platform: process.platform,
        systemLocale: language.system,
        systemPaper: usualPaper(process.platform, process.env, app.getLocaleCountryCode()),
        phrasebook: language.phrasebook,
        launches: launches.take(),
      };
    },
    takeLaunches: () => launches.take(),
    reportRun: (latest) => {
      run = latest;
    },
    speakIn: (locale) => {
      language.locale = locale;
      return language.phrasebook;
    },
    toggleFullScreen: () => window.setFullScreen(!window.isFullScreen()),
    quit: () => app.quit(),
    quitUnsaved: () => {
      exitGuard.standDown();
      app.quit();
    },
  };
}
