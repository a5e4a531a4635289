import { posix, win32 } from 'node:path';
import { fileURLToPath } from 'node:url';
import { message } from '../../shared/base/message';
import { accept, refuse, type Result } from '../../shared/base/result';
import type { Launch } from '../../shared/bridge/launch';
import { CARD_IDS, isWordGame } from '../../shared/family/games';
import { LOCALES, nearestLocale, type Locale } from '../../shared/languages/locales';
import { LONGEST_NAME } from '../../shared/players/names';

export const USAGE = message('commandLine.usage', { games: CARD_IDS.join('|') });

export const PLAIN_LAUNCH: Launch = {
  game: null,
  player: null,
  quiet: false,
  unique: false,
  listPath: null,
};

export interface Caller {
  platform: string;
  folder: string;
}

// Chromium, Node and the system add switches of their own, and those are not the player's mistake.
const RUNTIME_SWITCHES = [
  /^-psn_/,
  /^--(no|enable|disable|force|use|ignore|allow|mute|ozone|gtk|log|remote|trace|original)-/,
  /^--(in-process-gpu|inspect(-brk)?|headless|updated|lang|class|display|v|vmodule)(=|$)/,
  // Theirs are too many to list, but nearly all have names of several words, and ours have one.
  /^--(?!game|player|language)\w+(-\w+)+=/,
];

/** What follows the program, less the app's own folder when it runs from a checkout. */
export function playerArguments(argv: string[], isPackaged: boolean): string[] {
  const words = argv.slice(1);
  const appPath = isPackaged ? -1 : words.findIndex((word) => !word.startsWith('-'));
  return words.filter((_, place) => place !== appPath);
}

function readPath(word: string, { platform, folder }: Caller): Result<string> {
  const windows = platform === 'win32';
  if (!/^file:\/\//i.test(word)) return accept((windows ? win32 : posix).resolve(folder, word));
  try {
    return accept(fileURLToPath(word, { windows }));
  } catch {
    return refuse('commandLine.notLocal', { word });
  }
}

function withValue(launch: Launch, option: string, value: string | undefined): Result<Launch> {
  if (!value?.trim() || /^(--|\/(shhh|unique)$)/i.test(value)) {
    return refuse('commandLine.needsValue', { option });
  }
  if (option === '--player') {
    return [...value].length > LONGEST_NAME
      ? refuse('commandLine.longName', { value, most: LONGEST_NAME })
      : accept({ ...launch, player: value });
  }
  if (option === '--language') {
    const locale = nearestLocale(value);
    if (locale) return accept({ ...launch, locale });
    return refuse('commandLine.notALanguage', { value, tags: LOCALES.join(', ') });
  }
  const game = CARD_IDS.find((id) => id === value.toLowerCase());
  if (!game) return refuse('commandLine.notAGame', { value, games: CARD_IDS.join(', ') });
  return accept({ ...launch, game });
}

function withWord(launch: Launch, word: string, rest: string[], caller: Caller): Result<Launch> {
  // Outside Windows these two look like paths, so they are matched first.
  if (/^(--|\/)shhh$/i.test(word)) return accept({ ...launch, quiet: true });
  if (/^(--|\/)unique$/i.test(word)) return accept({ ...launch, unique: true });
  const [, option, joined] = /^(--game|--player|--language)(?:=(.*))?$/is.exec(word) ?? [];
  if (option) return withValue(launch, option.toLowerCase(), joined ?? rest.shift());
  if (word === '' || RUNTIME_SWITCHES.some((pattern) => pattern.test(word))) return accept(launch);
  if (word.startsWith('-')) return refuse('commandLine.notAnOption', { word });
  if (launch.listPath) return refuse('commandLine.secondList', { word });
  const path = readPath(word, caller);
  return path.ok ? accept({ ...launch, listPath: path.value }) : path;
}

/** Known before the rest is read, so that help and mistakes are in that language too. */
export function localeAskedFor(words: string[]): Locale | undefined {
  return nearestLocale(/(?:^| )--language[= ](\S+)/i.exec(words.join(' '))?.[1] ?? '');
}

export function readCommandLine(
  words: string[],
  caller: Caller,
): Result<Launch | 'help' | 'version'> {
  if (words.some((word) => ['--help', '-h', '/?'].includes(word))) return accept('help');
  if (words.includes('--version')) return accept('version');
  const rest = [...words];
  let launch = PLAIN_LAUNCH;
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const next = withWord(launch, word, rest, caller);
    if (!next.ok) return next;
    launch = next.value;
  }
  if (!launch.listPath)
    return accept({ ...launch, game: launch.game ?? (launch.unique ? 'guess-it' : null) });
  const { game } = launch;
  if (!game || isWordGame(game)) return accept(launch);
  return refuse('commandLine.noLists', { game, path: launch.listPath });
}
