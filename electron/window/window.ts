import { app, BrowserWindow, nativeTheme, screen } from 'electron';
import { join } from 'node:path';
import type { Theme } from '../../shared/players/theme';
import { HOME_URL } from './pages';
import { MINIMUM_SIZE, placeWindow } from './placement';
import { resourcePath } from './resources';
import { rememberPlace, type WindowFile } from './window-memory';

/** Each theme's --paper, shown until the page has drawn so that there is no white flash. */
const PAPER: Record<Theme, string> = {
  light: '#fbf1dc',
  dark: '#1f1a2b',
  contrast: '#000000',
  1994: '#0000aa',
};

// A page that crashes as it loads would otherwise be reloaded as fast as the machine can go.
const RELOAD_GAP_MS = 2000;

function paperFor(theme: Theme | undefined): string {
  if (theme) return PAPER[theme];
  if (nativeTheme.shouldUseHighContrastColors) return PAPER.contrast;
  return nativeTheme.shouldUseDarkColors ? PAPER.dark : PAPER.light;
}

function reloadAfterCrash(window: BrowserWindow): void {
  let lastCrash = 0;
  window.webContents.on('render-process-gone', () => {
    const wait = Math.max(0, lastCrash + RELOAD_GAP_MS - Date.now());
    lastCrash = Date.now();
    setTimeout(() => window.isDestroyed() || window.webContents.reload(), wait);
  });
}

export function openWindow(file: WindowFile, theme: Theme | undefined): BrowserWindow {
  const { bounds, maximized, fullScreen } = file.value;
  const areas = screen.getAllDisplays().map(({ workArea }) => workArea);
  const window = new BrowserWindow({
    ...placeWindow(bounds, screen.getPrimaryDisplay().workArea, areas),
    minWidth: MINIMUM_SIZE.width,
    minHeight: MINIMUM_SIZE.height,
    title: 'Guesswork',
    backgroundColor: paperFor(theme),
    ...(process.platform === 'linux' && { icon: resourcePath('icons/png/128x128.png') }),
    webPreferences: {
      preload: join(__dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  });
  void window.loadURL(HOME_URL);
  if (maximized) window.maximize();
  if (fullScreen) window.setFullScreen(true);
  window.webContents.on('did-change-theme-color', (_event, paper) => {
    if (paper) window.setBackgroundColor(paper);
  });
  rememberPlace(window, file);
  reloadAfterCrash(window);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  // On a Mac the app may be hidden, which showing its window undoes.
  window.show();
  window.focus();
}
