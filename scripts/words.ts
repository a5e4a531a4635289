// Runs the app's reader on a file with no window: npm run -s words -- FILE
import { readBytes } from '../electron/lists/read-bytes';
import { cannotOpen, readSourceFile } from '../electron/lists/source-file';
import { accept, refuse, type Result } from '../shared/result';
import { counted } from '../shared/text';
import type { Report } from '../shared/words/reading/report';
import type { Entry } from '../shared/words/types';

const USAGE = 'Usage: npm run -s words -- FILE';

function printReport({ assumptions, skipped, skippedCount }: Report): void {
  for (const sentence of assumptions) console.error(sentence);
  for (const { line, text, reason } of skipped) {
    console.error(`Skipped line ${line}, “${text.replace(/\p{Cc}/gu, ' ')}”: ${reason}`);
  }
  const unlisted = skippedCount - skipped.length;
  if (unlisted > 0) console.error(`Skipped ${counted(unlisted, 'more line')}.`);
}

function lineFor({ word, picture, clue, category = '' }: Entry): string {
  return `${word}\t${[picture, clue].filter(Boolean).join(' ')}\t${category}\n`;
}

async function entriesIn([path, ...extra]: string[]): Promise<Result<Entry[]>> {
  if (path === undefined || path === '--help' || extra.length > 0) return refuse(USAGE);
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
  console.error(entries.problem);
  process.exitCode = 1;
}
