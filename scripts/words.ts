// Runs the app's reader on a file with no window: npm run -s words -- FILE [--encoding NAME]
import { parseArgs } from 'node:util';
import { readContent } from '../electron/lists/read-content';
import { cannotOpen, contentAt } from '../electron/lists/source-file';
import { accept, refuse, type Result } from '../shared/base/result';
import { ENCODINGS, type Encoding } from '../shared/reader/corrections';
import { previewOf } from '../shared/reader/preview';
import type { Report } from '../shared/reader/report';
import type { Entry } from '../shared/words/types';
import { translatorFor } from './messages/catalogues';

const t = translatorFor('en-US');

function printReport({ assumptions, warning, skipped, skippedCount }: Report): void {
  for (const sentence of warning ? [...assumptions, warning] : assumptions)
    console.error(t.text(sentence));
  for (const { line, text, reason } of skipped) {
    console.error(t('wordsCommand.skipped', { line, text: text.replace(/\p{Cc}/gu, ' '), reason }));
  }
  const unlisted = skippedCount - skipped.length;
  if (unlisted > 0) console.error(t('wordsCommand.more', { count: unlisted }));
}

function lineFor({ word, picture, clue, category = '' }: Entry): string {
  return `${word}\t${[picture, clue].filter(Boolean).join(' ')}\t${category}\n`;
}

/** "Shift-JIS", "shift_jis" and "shiftjis" are all the same, and so are "cp1251" and "windows-1251". */
function encodingNamed(name: string): Encoding | undefined {
  const bare = (one: string): string =>
    one
      .toLowerCase()
      .replace(/[-_ ]/g, '')
      .replace(/^(?:windows|cp|ibm)/, '')
      .replace(/^(?:latin1|iso88591)$/, '1252');
  return ENCODINGS.find((known) => bare(known) === bare(name));
}

async function entriesIn(args: string[]): Promise<Result<Entry[]>> {
  const { values, positionals } = parseArgs({
    args,
    options: { encoding: { type: 'string' } },
    strict: false,
  });
  const [{ encoding: name, ...others }, [path, ...extra]] = [values, positionals];
  if (path === undefined || extra.length + Object.keys(others).length > 0 || name === true) {
    return refuse('wordsCommand.usage');
  }
  const encoding = name ? encodingNamed(name) : undefined;
  if (name && !encoding) return refuse('wordsCommand.encoding', { name, known: ENCODINGS });
  const content = await contentAt(path);
  const reading = content.ok ? await readContent(content.value, { encoding }, t.language) : content;
  if (!reading.ok) return cannotOpen(path, reading.problem);
  const { list, report } = reading.value;
  printReport(report);
  if (list.ok && !previewOf(reading.value, report).plain) console.error(t('wordsCommand.preview'));
  if (list.ok && list.value.choices)
    console.error(t('wordsCommand.language', { name: t.languageName(list.value.language) }));
  return list.ok ? accept(list.value.entries) : cannotOpen(path, list.problem);
}

// A reader such as `head` may leave early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const entries = await entriesIn(process.argv.slice(2));
if (entries.ok) process.stdout.write(entries.value.map(lineFor).join(''));
else {
  console.error(t.text(entries.problem));
  process.exitCode = 1;
}
