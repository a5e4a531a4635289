// Runs the app's reader on a file with no window: npm run -s words -- FILE
import { readBytes } from '../electron/lists/read-bytes';
import { cannotOpen, readSourceFile } from '../electron/lists/source-file';
import { englishTranslator } from '../shared/messages/translator';
import { accept, refuse, type Result } from '../shared/result';
import type { Report } from '../shared/words/reading/report';
import type { Entry } from '../shared/words/types';

const t = englishTranslator();

function printReport({ assumptions, skipped, skippedCount }: Report): void {
  for (const sentence of assumptions) console.error(t.text(sentence));
  for (const { line, text, reason } of skipped) {
    console.error(t('wordsCommand.skipped', { line, text: text.replace(/\p{Cc}/gu, ' '), reason }));
  }
  const unlisted = skippedCount - skipped.length;
  if (unlisted > 0) console.error(t('wordsCommand.more', { count: unlisted }));
}

function lineFor({ word, picture, clue, category = '' }: Entry): string {
  return `${word}\t${[picture, clue].filter(Boolean).join(' ')}\t${category}\n`;
}

async function entriesIn([path, ...extra]: string[]): Promise<Result<Entry[]>> {
  if (path === undefined || path === '--help' || extra.length > 0)
    return refuse('wordsCommand.usage');
  const bytes = await readSourceFile(path);
  const reading = bytes.ok ? await readBytes(bytes.value) : bytes;
  if (!reading.ok) return cannotOpen(path, reading.problem);
  const { list, report } = reading.value;
  printReport(report);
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
