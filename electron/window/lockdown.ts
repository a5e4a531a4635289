import { app, session } from 'electron';
import { isOwnUrl } from './pages';

const NETWORK = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];

/** The window shows the app's own page and can reach nothing else. microphone.ts makes one exception. */
export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // Chromium would fetch a dictionary, even with spell checking off.
  defaultSession.setSpellCheckerLanguages([]);
  // Looking for a proxy is a request too, and Windows does so by default.
  void defaultSession.setProxy({ mode: 'direct' });
  defaultSession.webRequest.onBeforeRequest({ urls: NETWORK }, ({ url }, decide) =>
    decide({ cancel: !isOwnUrl(url) }),
  );
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => {
      if (event.url !== contents.getURL()) event.preventDefault();
    });
  });
}
