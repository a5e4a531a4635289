import { alternate, reportRatio } from '../../scripts/bench/figures';
import { ROOT } from '../../scripts/setup/commands.mjs';
import { bareApp, withPage, type Debugged } from './running';

const LAUNCHES = 31;

/** Fails unless what was drawn is a Home that takes input. */
export async function timeToHome({ page, launchMs }: Debugged) {
  await page.keyboard.press('3');
  await page.getByRole('region', { name: 'Options Menu' }).waitFor();
  return launchMs;
}

export async function benchLaunch() {
  const [ours, bare] = await alternate(
    LAUNCHES,
    () => withPage(ROOT, 'launch', [], timeToHome),
    () => withPage(bareApp(), 'bare-data', [], async ({ launchMs }) => launchMs),
  );
  reportRatio('Launch to a drawn Home, beside a bare window', 'ms', ours, bare, 1.3);
}
