// npm run screenshots [-- THEME|WIDTHxHEIGHT|TEXT-SIZE% ...] saves every panel under screenshots/.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/setup/commands.mjs';
import { Guesswork } from './support/app';
import { SIZES, THEMES, showTextSize, showTheme, tour } from './support/tour';

const args = process.argv.slice(2);
const orElse = <T>(chosen: T[], all: T[]) => (chosen.length > 0 ? chosen : all);
const themes = orElse(
  args.filter((arg) => THEMES.includes(arg)),
  THEMES,
);
const sizes = orElse(
  args.filter((arg) => /^\d+x\d+$/.test(arg)).map((size) => size.split('x').map(Number)),
  SIZES,
);
const textSize = parseInt(args.find((arg) => arg.endsWith('%')) ?? '100');
const folder = join(ROOT, 'screenshots');

rmSync(folder, { recursive: true, force: true });
const app = new Guesswork();
try {
  const page = await app.start();
  await tour(app, async (name) => {
    await showTextSize(app, textSize);
    for (const [width, height] of sizes) {
      await app.resize(width, height);
      for (const theme of themes) {
        await showTheme(app, theme);
        await page.screenshot({ path: join(folder, `${theme}-${width}x${height}`, `${name}.png`) });
      }
    }
  });
  console.log(`Saved in ${folder}`);
} finally {
  await app.dispose();
}
