// npm run screenshots [-- LEG|THEME|WIDTHxHEIGHT|TEXT-SIZE%|LANGUAGE ...] saves every panel under
// screenshots/, and prints whatever does not fit.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, stop } from '../scripts/setup/commands.mjs';
import { LOCALES } from '../shared/languages/locales';
import { THEMES } from '../shared/players/theme';
import { Guesswork } from './support/app';
import { showLanguage } from './support/languages';
import { layoutFaults } from './support/layout-faults';
import { SIZES } from './support/looks';
import { FAKE_MICROPHONE } from './support/microphone';
import { LEGS, walk } from './tour/tour';

const args = process.argv.slice(2);
const orElse = <T>(chosen: T[], all: T[]) => (chosen.length > 0 ? chosen : all);
const legs = orElse(
  args.filter((arg) => LEGS.includes(arg)),
  LEGS,
);
const themes = orElse(
  THEMES.filter((theme) => args.includes(theme)),
  [...THEMES],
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

const known = [...LEGS, ...THEMES, ...LOCALES];
const stranger = args.find((arg) => !known.includes(arg) && !/^\d+(x\d+|%)$/.test(arg));
if (stranger) stop(`"${stranger}" is not a size, or one of ${known.join(', ')}.`);

async function photograph(app: Guesswork, panel: string) {
  for (const locale of locales) {
    await showLanguage(app, locale);
    for (const [width, height] of sizes) {
      await app.resize(width, height);
      for (const theme of themes) {
        const look = `${locale}-${theme}-${width}x${height}`;
        const faults = await layoutFaults(app.page, [{ theme, textSize }]);
        for (const fault of faults) console.log(`${look}/${panel}: ${fault}`);
        await app.page.screenshot({ path: join(folder, look, `${panel}.png`) });
      }
    }
  }
  await showLanguage(app, 'en-US');
}

rmSync(folder, { recursive: true, force: true });
for (const leg of legs) {
  const app = new Guesswork();
  try {
    const page = await app.start(FAKE_MICROPHONE);
    // tsx wraps each named function in this, which the page needs when one is sent to it.
    await page.evaluate('window.__name = (named) => named');
    await walk(leg, app, (panel) => photograph(app, panel));
  } finally {
    await app.dispose();
  }
}
console.log(`Saved in ${folder}`);
