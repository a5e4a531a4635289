import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { run, runNode, say } from '../../scripts/setup/commands.mjs';
import { SCRATCH } from './running';

const RELEASED = '925b437';

/** Builds the released commit from git, with the packages that it had. */
export function releasedApp() {
  const folder = join(SCRATCH, 'released');
  if (existsSync(folder)) return folder;
  say(`building the released commit, ${RELEASED}`);
  mkdirSync(folder);
  run('git', ['archive', `--output=${folder}.tar`, RELEASED]);
  run('tar', ['-xf', `${folder}.tar`, '-C', folder]);
  runNode('scripts/build.mjs', [], { cwd: folder });
  return folder;
}
