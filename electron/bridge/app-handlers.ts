import { app, Menu, type BrowserWindow } from 'electron';
import type { Handlers, Run } from '../../shared/bridge/contract';
import type { DataFolder } from '../data/data-folder';
import type { Launches } from '../launch/launches';
import { ExitGuard } from '../window/exit-guard';
import type { Messenger } from './messenger';

type Names =
  | 'start'
  | 'takeLaunches'
  | 'reportRun'
  | 'updateMenu'
  | 'toggleFullScreen'
  | 'quit'
  | 'quitUnsaved';

export function appHandlers(
  window: BrowserWindow,
  data: DataFolder,
  launches: Launches,
  messenger: Messenger,
  exitGuard: ExitGuard,
): Handlers<Names> {
  let run: Run = { screen: 'home', view: null, quiet: false, unique: false };
  return {
    start: () => {
      messenger.connect(window.webContents);
      return {
        ...data.family.household(),
        settings: data.settings.value,
        run,
        platform: process.platform,
      };
    },
    takeLaunches: () => launches.take(),
    reportRun: (latest) => {
      run = latest;
    },
    updateMenu: ({ sound, unique }) => {
      const menu = Menu.getApplicationMenu();
      const [soundItem, uniqueItem] = [
        menu?.getMenuItemById('sound'),
        menu?.getMenuItemById('unique'),
      ];
      if (!soundItem || !uniqueItem) return;
      soundItem.checked = sound;
      uniqueItem.checked = unique === true;
      uniqueItem.enabled = unique !== null;
    },
    toggleFullScreen: () => window.setFullScreen(!window.isFullScreen()),
    quit: () => app.quit(),
    quitUnsaved: () => {
      exitGuard.standDown();
      app.quit();
    },
  };
}
