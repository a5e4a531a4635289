// Makes every platform's app icon from resources/icons/icon.svg.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, say } from './setup/commands.mjs';
import { ensureDebianPackages } from './setup/debian.mjs';

const FOLDER = join(ROOT, 'resources/icons');
const PNG_SIZES = [16, 24, 32, 48, 64, 128, 256, 512, 1024];
const ICO_BITMAP_SIZES = [16, 24, 32, 48, 64];
const ICNS_SIZES = [16, 32, 128, 256, 512, 1024];

function pngPath(size: number): string {
  return join(FOLDER, 'png', `${size}x${size}.png`);
}

ensureDebianPackages(['librsvg2-bin', 'icoutils', 'icnsutils']);
mkdirSync(join(FOLDER, 'png'), { recursive: true });
for (const size of PNG_SIZES) {
  run('rsvg-convert', [`--width=${size}`, `--output=${pngPath(size)}`, join(FOLDER, 'icon.svg')]);
}
// Windows expects the largest picture to stay a PNG, which is what --raw does.
run('icotool', [
  '--create',
  `--output=${join(FOLDER, 'icon.ico')}`,
  ...ICO_BITMAP_SIZES.map(pngPath),
  `--raw=${pngPath(256)}`,
]);
run('png2icns', [join(FOLDER, 'icon.icns'), ...ICNS_SIZES.map(pngPath)]);
say(`wrote the icons to ${FOLDER}`);
