import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const require = createRequire(import.meta.url);

/**
 * Makes `virtual:icon/house` a component of plain markup, hidden from screen readers. Lucide's own
 * components work out every attribute as they mount, which took 40% of the time to mount Home.
 */
export function lineIcons(): Plugin {
  return {
    name: 'line-icons',
    enforce: 'pre',
    resolveId: (id) => (/^virtual:icon\/[\w-]+$/.test(id) ? `${id}.svelte` : undefined),
    load(id) {
      const name = /^virtual:icon\/([\w-]+)\.svelte$/.exec(id)?.[1];
      if (!name) return undefined;
      const svg = readFileSync(require.resolve(`lucide-static/icons/${name}.svg`), 'utf8');
      return svg.replace('<svg', '<svg aria-hidden="true"');
    },
  };
}
