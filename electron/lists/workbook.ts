import { unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { message, type Message } from '../../shared/messages/message';
import { accept, refuse, refuseWith, type Result } from '../../shared/result';
import { MAX_UNPACKED_MEGABYTES, MEGABYTE } from '../../shared/words/limits';
import type { Sheet } from '../../shared/words/reading/sheets';

function isNeeded(name: string): boolean {
  return /\.(?:xml|rels)$/.test(name);
}

/** From the archive's table of contents, without unpacking anything. */
function sizesIn(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      sizes.set(name, (sizes.get(name) ?? 0) + originalSize);
      return false;
    },
  });
  return sizes;
}

function problemWith(sizes: Map<string, number>): Message | undefined {
  if (sizes.has('word/document.xml')) return message('unread.word');
  if (sizes.has('content.xml')) return message('unread.openDocument');
  if (!sizes.has('xl/workbook.xml')) return message('unread.zip');
  const unpacked = [...sizes].reduce((sum, [name, size]) => sum + (isNeeded(name) ? size : 0), 0);
  return unpacked > MAX_UNPACKED_MEGABYTES * MEGABYTE
    ? message('unread.unpacks', { most: MAX_UNPACKED_MEGABYTES })
    : undefined;
}

function textOf(cell: unknown): string {
  return cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? '') : String(cell ?? '');
}

export async function sheetsIn(bytes: Uint8Array): Promise<Result<Sheet[]>> {
  try {
    const problem = problemWith(sizesIn(bytes));
    if (problem) return refuseWith(problem);
    // Unpacked here, where no part can outgrow its stated size and no further thread is started.
    const parts = unzipSync(bytes, { filter: ({ name }) => isNeeded(name) });
    const sheets = await readWorkbook(new Blob([zipSync(parts, { level: 0 })]));
    return accept(
      sheets.map(({ sheet, data }) => ({ name: sheet, cells: data.map((row) => row.map(textOf)) })),
    );
  } catch {
    return refuse('unread.badWorkbook');
  }
}
