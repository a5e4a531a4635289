import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../setup/commands.mjs';

const FIELDS = {
  GenericName: 'desktop.kind',
  Comment: 'desktop.about',
  Keywords: 'desktop.keywords',
};

/**
 * Has electron-builder put every language of the built app into the Linux desktop entry.
 * @returns {string[]}
 */
export function desktopEntryArguments() {
  const folder = join(ROOT, 'out/main/messages');
  return readdirSync(folder).flatMap((file) => {
    const catalogue = JSON.parse(readFileSync(join(folder, file), 'utf8'));
    const locale = basename(file, '.json');
    const suffix = locale === 'en-US' ? '' : `[${locale.replace('-', '_')}]`;
    return Object.entries(FIELDS).map(
      ([field, id]) => `-c.linux.desktop.entry.${field}${suffix}=${catalogue[id]}`,
    );
  });
}
