// The app as a blind player has it: real keys go in, and only Orca's speech comes out.
import { test as base, expect } from '@playwright/test';
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { requireRuntime } from '../../scripts/setup/electron.mjs';
import { Guesswork } from '../support/app';
import { xdotool } from '../support/x11';

export { expect };

const SPEECH_SETTINGS = `AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
`;

// Orca runs this file as it starts. It copies each utterance from Orca's log to a file of our own.
const LISTEN_IN = `import os, re, orca.debug, orca.settings
transcript = open(os.path.expanduser('~/transcript.txt'), 'w', buffering=1)
def listen(level, text='', *rest, **named):
    spoken = re.match(r"SPEECH OUTPUT: '(.*?)' ?(voice=|\\[?\\{|None|$)", text, re.S)
    if spoken:
        print(' '.join(spoken[1].split()), file=transcript)
orca.debug.println = listen
orca.settings.sayAllOnLoad = False
`;

export class Listener {
  readonly app = new Guesswork();
  readonly #home = this.app.folder;
  readonly #running: ChildProcess[] = [];
  readonly #env: NodeJS.ProcessEnv = {
    PATH: '/usr/bin:/bin',
    LANG: 'C.UTF-8',
    DISPLAY: process.env.DISPLAY,
    XAUTHORITY: process.env.XAUTHORITY,
    HOME: this.#home,
    XDG_RUNTIME_DIR: this.#home,
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(this.#home, 'bus')}`,
    GSETTINGS_BACKEND: 'memory',
    ACCESSIBILITY_ENABLED: '1',
  };

  /** All that has been said, one utterance to a line. */
  get transcript() {
    const path = join(this.#home, 'transcript.txt');
    return existsSync(path) ? readFileSync(path, 'utf8') : '';
  }

  async startOrca(echoesKeys: boolean) {
    this.#write('.libao', 'default_driver=null\n');
    this.#write('.config/speech-dispatcher/speechd.conf', SPEECH_SETTINGS);
    this.#write(
      '.local/share/orca/orca-customizations.py',
      `${LISTEN_IN}orca.settings.enableKeyEcho = ${echoesKeys ? 'True' : 'False'}\n`,
    );
    this.#run('dbus-daemon', '--session', `--address=${this.#env.DBUS_SESSION_BUS_ADDRESS}`);
    await this.#appears('bus');
    this.#env.AT_SPI_BUS_ADDRESS = this.#startAccessibilityBus();
    this.#run('speech-dispatcher', '--run-single', '--timeout', '0');
    await this.#appears('speech-dispatcher/speechd.sock');
    await this.#hear(/Screen reader on/, () => this.#run('orca', '--disable', 'braille'));
  }

  open(args: string[], wanted: RegExp) {
    const words = this.app.arguments('--force-renderer-accessibility', ...args);
    return this.#hear(wanted, () => this.#run(requireRuntime().executable, ...words));
  }

  /** Presses keys, named as X names them, and gives what is said up to the wanted words. */
  press(keys: string, wanted: RegExp) {
    return this.#hear(wanted, () => xdotool('key', '--delay', '120', ...keys.split(' ')));
  }

  async stop() {
    for (const child of this.#running.reverse()) {
      if (child.exitCode !== null || child.signalCode !== null) continue;
      const exited = once(child, 'exit');
      process.kill(-child.pid, 'SIGKILL');
      await exited;
    }
    await this.app.dispose();
  }

  async #hear(wanted: RegExp, action: () => unknown) {
    const start = this.transcript.length;
    const since = () => this.transcript.slice(start);
    action();
    await expect.poll(since, { timeout: 20_000, intervals: [50] }).toMatch(wanted);
    return since();
  }

  #run(command: string, ...args: string[]) {
    // Each leads a process group, so that what it starts ends with it.
    this.#running.push(
      spawn(command, args, { env: this.#env, cwd: this.#home, stdio: 'ignore', detached: true }),
    );
  }

  /** Gives its address, as the one that X remembers may be an earlier test's. */
  #startAccessibilityBus() {
    const call = [
      '--print-reply=literal',
      '--dest=org.a11y.Bus',
      '/org/a11y/bus',
      'org.a11y.Bus.GetAddress',
    ];
    return execFileSync('dbus-send', call, { env: this.#env, encoding: 'utf8' }).trim();
  }

  #write(name: string, text: string) {
    mkdirSync(dirname(join(this.#home, name)), { recursive: true });
    writeFileSync(join(this.#home, name), text);
  }

  #appears(name: string) {
    return expect.poll(() => existsSync(join(this.#home, name)), name).toBe(true);
  }
}

export const test = base.extend<{ orca: Listener }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  orca: async ({}, use, info) => {
    const orca = new Listener();
    try {
      await orca.startOrca(info.tags.includes('@key-echo'));
      await use(orca);
    } finally {
      writeFileSync(info.outputPath('transcript.txt'), orca.transcript);
      await orca.stop();
    }
  },
});
