import { chownSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { output, succeeds } from './system';

const NAME = 'guesswork-test';
const HOME = join('/home', NAME);

export function removeAccount(): void {
  if (succeeds('id', [NAME])) output('userdel', ['--force', '--remove', NAME]);
}

/** A new user with no privileges, who may use the current display. */
export class Account {
  readonly home = HOME;
  readonly uid: number;
  readonly gid: number;

  constructor() {
    output('useradd', ['--create-home', '--home-dir', HOME, '--user-group', NAME]);
    this.uid = Number(output('id', ['-u', NAME]));
    this.gid = Number(output('id', ['-g', NAME]));
    this.file('.Xauthority', readFileSync(process.env.XAUTHORITY ?? ''));
  }

  file(name: string, content: string | Uint8Array): string {
    const path = join(HOME, name);
    writeFileSync(path, content);
    chownSync(path, this.uid, this.gid);
    return path;
  }

  /** Options that start a program as this user, with nothing of the checkout in reach. */
  login(extra?: NodeJS.ProcessEnv): Login {
    const { DISPLAY } = process.env;
    const env = { HOME, DISPLAY, TMPDIR: HOME, PATH: '/usr/bin:/bin', LANG: 'C.UTF-8', ...extra };
    return { uid: this.uid, gid: this.gid, cwd: HOME, env };
  }
}

interface Login {
  uid: number;
  gid: number;
  cwd: string;
  env: NodeJS.ProcessEnv;
}
