import { app, Menu, type BrowserWindow } from 'electron';
import Store from 'electron-store';
import type { Launch } from '../shared/bridge/launch';
import { localeFor } from '../shared/languages/locales';
import { currentPlayer } from '../shared/players/roster';
import type { BackupJobs } from './backup/jobs';
import startBackupWorker from './backup/worker?nodeWorker';
import { appHandlers } from './bridge/app-handlers';
import { backupHandlers } from './bridge/backup-handlers';
import { familyHandlers } from './bridge/family-handlers';
import { listHandlers } from './bridge/list-handlers';
import { Messenger } from './bridge/messenger';
import { paperHandlers } from './bridge/paper-handlers';
import { recordingHandlers } from './bridge/recording-handlers';
import { serve } from './bridge/serve';
import { DataFolder } from './data/data-folder';
import { Launches } from './launch/launches';
import { readOwnLaunch } from './launch/own-launch';
import { handOver } from './launch/single-instance';
import startListWorker from './lists/worker?nodeWorker';
import { Disk } from './storage/disk';
import { setUpChromium } from './window/chromium';
import { ExitGuard } from './window/exit-guard';
import { FileDialogs } from './window/file-dialogs';
import { Language } from './window/language';
import { lockDown } from './window/lockdown';
import { guardMicrophone } from './window/microphone';
import { nativeMenu } from './window/native-menu';
import { declareScheme, servePages } from './window/pages';
import { resourcePath } from './window/resources';
import { bringForward, openWindow } from './window/window';
import { openWindowFile } from './window/window-memory';
import { jobRunner } from './workers/run-job';

const language = new Language();
const { t } = language;

function setUpData(messenger: Messenger): DataFolder {
  return new DataFolder(app.getPath('userData'), new Disk(messenger), {
    openStore: (options) => new Store(options),
    builtInFolder: resourcePath('lists'),
    startListWorker: () => startListWorker({}),
    t,
  });
}

function setUpBridge(
  window: BrowserWindow,
  data: DataFolder,
  launches: Launches,
  messenger: Messenger,
): void {
  const dialogs = new FileDialogs(window, t);
  const exitGuard = new ExitGuard(window, data.disk, (files) => messenger.send('unsaved', files));
  const updateMenu = nativeMenu(t, (id) => messenger.send('command', id));
  updateMenu({ sound: false, unique: null });
  const runJob = jobRunner<BackupJobs>(() => startBackupWorker({}));
  const backups = backupHandlers({ data, dialogs, messenger, exitGuard, runJob, t });
  // The page comes back into its game, where a restore must not catch it unawares.
  window.webContents.on('render-process-gone', () => backups.cancelRestore(undefined));
  serve({
    ...appHandlers({ window, data, launches, messenger, exitGuard, language }),
    updateMenu,
    allowMicrophone: guardMicrophone(window),
    ...recordingHandlers(data),
    ...familyHandlers(data, t),
    ...paperHandlers(window, dialogs, t),
    ...listHandlers(data, dialogs, launches, messenger, t),
    ...backups,
  });
}

async function run(launch: Launch): Promise<void> {
  const messenger = new Messenger();
  const launches = new Launches(launch, () => messenger.send('launch', undefined));
  const data = setUpData(messenger);
  const player = currentPlayer(data.family.roster);
  language.locale = localeFor({
    run: launch,
    player,
    settings: data.settings.value,
    system: language.system,
  });
  setUpChromium();
  declareScheme();
  // Spares Electron building its default menu. Ours is built while the page loads.
  Menu.setApplicationMenu(null);
  await app.whenReady();
  lockDown();
  servePages();
  const window = openWindow(openWindowFile(data.path, data.disk), player.theme);
  setUpBridge(window, data, launches, messenger);
  app.on('second-instance', () => bringForward(window));
  app.on('open-file', () => bringForward(window));
  app.on('window-all-closed', () => app.quit());
}

const launch = readOwnLaunch(language);
if (handOver(launch)) app.exit();
else void run(launch);
