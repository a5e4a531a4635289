import { strFromU8, unzipSync, type Unzipped } from 'fflate';
import { accept, refuse, type Result } from '../../../shared/base/result';
import { OPEN_DOCUMENT, WORD, type Dialect } from '../../../shared/reader/formats/dialects';
import { sourceInMarkup } from '../../../shared/reader/formats/markup';
import type { Source } from '../../../shared/reader/source';
import { MAX_UNPACKED_MEGABYTES, MEGABYTE } from '../../../shared/words/limits';
import { languageInMarkup } from './stated-language';
import { sourceInWorkbook } from './workbook';

function sourceInDocument(body: string, dialect: Dialect, styles: string): Result<Source> {
  return accept({
    ...sourceInMarkup(body, dialect, styles),
    stated: languageInMarkup(body, styles),
  });
}

function sourceInParts(parts: Unzipped): Result<Source> {
  const text = (name = ''): string => strFromU8(parts[name] ?? new Uint8Array());
  const body = text(Object.keys(parts).find((name) => /^word\/document\d*\.xml$/.test(name)));
  if (body.includes('</w:body>')) return sourceInDocument(body, WORD, text('word/styles.xml'));
  if (body) return refuse('unread.damaged');
  if ('xl/workbook.xml' in parts) return accept(sourceInWorkbook(text));
  if (text('META-INF/manifest.xml').includes('encryption-data')) return refuse('unread.locked');
  if (!('content.xml' in parts)) return refuse('unread.zip');
  return sourceInDocument(text('content.xml'), OPEN_DOCUMENT, text('styles.xml'));
}

/** Word, Excel and OpenDocument files are all zip archives of XML. */
export function sourceInArchive(bytes: Uint8Array): Result<Source> {
  let room = MAX_UNPACKED_MEGABYTES * MEGABYTE;
  try {
    const parts = unzipSync(bytes, {
      filter: ({ name, originalSize }) =>
        /\.(?:xml|rels)$/.test(name) && (room -= originalSize) >= 0,
    });
    return room < 0
      ? refuse('unread.unpacks', { most: MAX_UNPACKED_MEGABYTES })
      : sourceInParts(parts);
  } catch {
    return refuse('unread.damaged');
  }
}
