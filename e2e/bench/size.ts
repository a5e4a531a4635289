import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { report } from '../../scripts/bench/figures';
import { ROOT } from '../../scripts/setup/commands.mjs';

/** What a release packs. `npm run test:installed` checks the installed files against the same limit. */
export async function benchSize() {
  const files = ['out', 'resources/lists'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    ),
  );
  const megabytes =
    files.reduce((sum, file) => sum + statSync(join(file.parentPath, file.name)).size, 0) / 1e6;
  report('Bundled code and resources', `${megabytes.toFixed(2)} MB`, 'under 15', megabytes < 15);
}
