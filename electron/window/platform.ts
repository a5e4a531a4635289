// What differs from one system to another, as functions that any system can test.
import type { PageSize } from '../../shared/family/settings';

/** The installer gives its shortcuts this id: `appId` in electron-builder.yml. */
const APP_ID = 'example.guesswork';

/** Where Linux keeps a graphics card: with most drivers, with NVIDIA's own, and under WSL. */
const GRAPHICS_DEVICES = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'];

/** The regions to which Unicode CLDR gives Letter paper. */
const LETTER_REGIONS = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');

/** False only where it is certain that there is none, as in many virtual machines. */
export function mayHaveGraphicsCard(platform: string, exists: (path: string) => boolean): boolean {
  return platform !== 'linux' || GRAPHICS_DEVICES.some((device) => exists(device));
}

/** As it exits, Chromium waits for speech-dispatcher's answer, for ever if that service is stuck. */
export function mayHangAtExit(platform: string): boolean {
  return platform === 'linux';
}

/** Linux has a setting for paper apart from its region, such as `en_CA.UTF-8`. */
export function usualPaper(platform: string, env: NodeJS.ProcessEnv, region: string): PageSize {
  const locale = platform === 'linux' ? env.LC_ALL || env.LC_PAPER || env.LANG : undefined;
  return LETTER_REGIONS.includes(locale?.match(/_([A-Z]{2})/)?.[1] ?? region) ? 'Letter' : 'A4';
}

/** Without it, Windows shows the running app apart from its pinned shortcut. */
export function appUserModelId(platform: string): string | undefined {
  return platform === 'win32' ? APP_ID : undefined;
}

/** Asking for Documents throws on a Windows whose OneDrive or network folder is missing. */
export function startingFolder(getPath: (name: 'documents' | 'home') => string): string {
  for (const name of ['documents', 'home'] as const) {
    try {
      return getPath(name);
    } catch {
      // The next one will do.
    }
  }
  return '';
}

/** GTK adds no extension to a retyped name. The player was asked only about the name as typed. */
export function withExtension(
  path: string,
  extension: string,
  exists: (path: string) => boolean,
): string {
  const longer = `${path}.${extension}`;
  return /\.[a-z\d]{1,5}$/i.test(path) || exists(longer) ? path : longer;
}
