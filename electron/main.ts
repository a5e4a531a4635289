import { Menu, app, type BrowserWindow } from 'electron';
import type { Launch } from '../shared/bridge/launch';
import { appHandlers } from './bridge/app-handlers';
import { backupHandlers } from './bridge/backup-handlers';
import { familyHandlers } from './bridge/family-handlers';
import { listHandlers } from './bridge/list-handlers';
import { Messenger } from './bridge/messenger';
import { serve } from './bridge/serve';
import { setUpChromium } from './chromium';
import { Launches } from './launch/launches';
import { readOwnLaunch } from './launch/own-launch';
import { handOver } from './launch/single-instance';
import startListWorker from './lists/worker?nodeWorker';
import { menuTemplate } from './platform/menu';
import { resourcePath } from './resources';
import { DataFolder } from './storage/data-folder';
import { Disk } from './storage/disk';
import { storeWriter } from './storage/store-writer';
import { FileDialogs } from './window/file-dialogs';
import { lockDown } from './window/lockdown';
import { declareScheme, servePages } from './window/pages';
import { bringForward, openWindow } from './window/window';
import { openWindowFile } from './window/window-memory';

function setUpMenu(messenger: Messenger): void {
  const template = menuTemplate({
    platform: process.platform,
    isRelease: app.isPackaged,
    onCommand: (id) => messenger.send('command', id),
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

function setUpData(disk: Disk): DataFolder {
  app.on('will-quit', () => disk.flush());
  return new DataFolder(app.getPath('userData'), disk, {
    storeWriter,
    builtInFolder: resourcePath('lists'),
    startWorker: () => startListWorker({}),
  });
}

function setUpBridge(
  window: BrowserWindow,
  data: DataFolder,
  launches: Launches,
  messenger: Messenger,
): void {
  const dialogs = new FileDialogs(window);
  serve({
    ...appHandlers(window, data, launches, messenger),
    ...familyHandlers(data),
    ...listHandlers(data, dialogs, launches, messenger),
    ...backupHandlers(data, dialogs),
  });
}

async function run(launch: Launch): Promise<void> {
  const messenger = new Messenger();
  const launches = new Launches(launch, () => messenger.send('launch', undefined));
  const disk = new Disk(messenger);
  const data = setUpData(disk);
  setUpChromium();
  declareScheme();
  // Spares Electron building its default menu. Ours is built while the page loads.
  Menu.setApplicationMenu(null);
  await app.whenReady();
  lockDown();
  servePages();
  const window = openWindow(openWindowFile(data.path, disk), data.settings.value);
  setUpMenu(messenger);
  setUpBridge(window, data, launches, messenger);
  app.on('second-instance', () => bringForward(window));
  app.on('window-all-closed', () => app.quit());
}

const launch = readOwnLaunch();
if (handOver(launch)) app.exit();
else void run(launch);
