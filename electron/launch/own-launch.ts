import { app, dialog } from 'electron';
import { existsSync, writeSync } from 'node:fs';
import type { Launch } from '../../shared/bridge/launch';
import type { Locale } from '../../shared/languages/locales';
import type { Translator } from '../../shared/messages/translator';
import { localeAskedFor, playerArguments, readCommandLine, USAGE } from './command-line';

const BAD_ARGUMENT = 2;

function print(stream: 1 | 2, text: string): void {
  try {
    writeSync(stream, `${text}\n`);
  } catch {
    // Started from an icon, the app has nowhere to print.
  }
}

function finish(text: string, status: number): never {
  print(status === 0 ? 1 : 2, text);
  // A Windows app has no console, so a mistake in a shortcut would otherwise pass in silence.
  if (status !== 0 && process.platform === 'win32') dialog.showErrorBox('Guesswork', text);
  process.exit(status);
}

/** Exits here for --help, --version and a bad argument. */
export function readOwnLaunch(language: { locale: Locale; t: Translator }): Launch {
  const { t } = language;
  const caller = { platform: process.platform, folder: process.cwd() };
  const words = playerArguments(process.argv, !process.defaultApp);
  language.locale = localeAskedFor(words) ?? language.locale;
  const read = readCommandLine(words, caller);
  if (!read.ok) finish(`guesswork: ${t.text(read.problem)}\n\n${t.text(USAGE)}`, BAD_ARGUMENT);
  if (read.value === 'help') finish(t.text(USAGE), 0);
  if (read.value === 'version') finish(`guesswork ${app.getVersion()}`, 0);
  const { listPath } = read.value;
  // The window says so too, and offers another list.
  if (listPath && !existsSync(listPath))
    print(2, `guesswork: ${t('commandLine.noFile', { path: listPath })}`);
  return read.value;
}
