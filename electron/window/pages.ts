import { app, protocol } from 'electron';
import { join } from 'node:path';

const SCHEME = 'app';
const PAGES = join(__dirname, '../renderer');
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
  // A recording comes over the bridge as bytes.
  'media-src blob:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const HOME_URL = `${DEV_SERVER ?? `${SCHEME}://guesswork`}/`;

export function isOwnUrl(url: string): boolean {
  // The development server reloads the page over a WebSocket at its own address.
  return url.replace(/^ws:/, 'http:').startsWith(HOME_URL);
}

/** Has to be called before the app is ready. */
export function declareScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

/**
 * A release may not read its pages by file://, so they are served from app://. The newer
 * `protocol.handle` would load Node's fetch library, and stream every file through this thread.
 */
export function servePages(): void {
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => {
    // Parsing resolves every "..", and nothing is decoded after, so no path leaves the folder.
    const { pathname } = new URL(url);
    answer({
      path: join(PAGES, pathname === '/' ? 'index.html' : pathname),
      headers: { 'content-security-policy': CONTENT_SECURITY_POLICY },
    });
  });
}
