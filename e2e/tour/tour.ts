// The tour shows every panel. Each file in legs/ takes a freshly started app through some of them.
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { Guesswork } from '../support/app';
import type { Stop } from './stops';

export const LEGS = readdirSync(new URL('legs', import.meta.url))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => basename(file, '.ts'));

/** Calls `visit` at each panel of a leg, once it is still. */
export async function walk(leg: string, app: Guesswork, visit: Stop) {
  const { default: lead } = await import(`./legs/${leg}.ts`);
  await lead(app, async (panel: string) => {
    await app.settle();
    await app.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      for (const animation of document.getAnimations()) animation.finish();
    });
    await visit(panel);
  });
}
