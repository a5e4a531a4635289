// npm run screenshots [-- THEME|WIDTHxHEIGHT|TEXT-SIZE%|LANGUAGE ...] saves every panel under
// screenshots/, and prints whatever does not fit.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/setup/commands.mjs';
import { LOCALES } from '../shared/languages/locales';
import { Guesswork } from './support/app';
import { showLanguage } from './support/languages';
import { layoutFaults } from './support/layout-faults';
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
const locales = orElse(
  LOCALES.filter((locale) => args.includes(locale)),
  ['en-US'],
);
const textSize = parseInt(args.find((arg) => arg.endsWith('%')) ?? '100');
const folder = join(ROOT, 'screenshots');

rmSync(folder, { recursive: true, force: true });
const app = new Guesswork();
try {
  const page = await app.start();
  // tsx wraps each named function in this, which the page needs when one is sent to it.
  await page.evaluate('window.__name = (named) => named');
  await tour(app, async (name) => {
    await showTextSize(app, textSize);
    for (const locale of locales) {
      await showLanguage(app, locale);
      for (const [width, height] of sizes) {
        await app.resize(width, height);
        for (const theme of themes) {
          await showTheme(app, theme);
          const look = `${locale}-${theme}-${width}x${height}`;
          await page.screenshot({ path: join(folder, look, `${name}.png`) });
          const faults = await layoutFaults(page, { panelMayScroll: textSize > 100 });
          for (const fault of faults) console.log(`${look}/${name}: ${fault}`);
        }
      }
    }
    await showLanguage(app, 'en-US');
  });
  console.log(`Saved in ${folder}`);
} finally {
  await app.dispose();
}
