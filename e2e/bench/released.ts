import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, runNode, say, toolPath } from '../../scripts/setup/commands.mjs';
import { SCRATCH } from './running';

const RELEASED = '925b437';

/** Builds the released commit from git, with today's packages so that only our own code differs. */
export function releasedApp() {
  const folder = join(SCRATCH, 'released');
  if (existsSync(folder)) return folder;
  say(`building the released commit, ${RELEASED}`);
  mkdirSync(folder);
  run('git', ['archive', `--output=${folder}.tar`, RELEASED]);
  run('tar', ['-xf', `${folder}.tar`, '-C', folder]);
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  runNode(toolPath('electron-vite'), ['build', '--logLevel', 'error'], { cwd: folder });
  return folder;
}
