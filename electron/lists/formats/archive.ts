import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import { accept, refuse, type Result } from '../../../shared/base/result';
import { sourceInHtml, sourceInOpenDocument } from '../../../shared/reader/formats/markup';
import type { Source } from '../../../shared/reader/source';
import { MAX_UNPACKED_MEGABYTES, MEGABYTE } from '../../../shared/words/limits';
import { sourceInWorkbook } from './workbook';

/** Titles that Word gives a style of their own, and lists that it numbers by their style alone. */
const WORD_STYLES = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Subtitle'] => h2:fresh",
  "p[style-name^='List Number'] => ol > li:fresh",
  "p[style-name^='List Bullet'] => ul > li:fresh",
];

function isNeeded(name: string): boolean {
  return /\.(?:xml|rels)$/.test(name);
}

/** From the archive's table of contents, without unpacking anything. */
function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (isNeeded(name)) size += originalSize;
      return false;
    },
  });
  return size;
}

async function sourceInWord(parts: Unzipped): Promise<Source> {
  const { default: mammoth } = await import('mammoth');
  const { value } = await mammoth.convertToHtml(
    // Packed again from parts whose size has been checked, and without the pictures.
    { buffer: Buffer.from(zipSync(parts, { level: 0 })) },
    {
      styleMap: WORD_STYLES,
      ignoreEmptyParagraphs: false,
      convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
    },
  );
  return sourceInHtml(
    value.replace(/<sup><a href="#(?:foot|end)note.*?<\/sup>|<ol><li id="(?:foot|end)note.*/gs, ''),
    true,
  );
}

async function sourceInParts(parts: Unzipped): Promise<Result<Source>> {
  const text = (name: string): string => strFromU8(parts[name] ?? new Uint8Array());
  if (Object.keys(parts).some((name) => /^word\/document\d*\.xml$/.test(name)))
    return accept(await sourceInWord(parts));
  if ('xl/workbook.xml' in parts) return accept(sourceInWorkbook(text));
  if (text('META-INF/manifest.xml').includes('encryption-data')) return refuse('unread.locked');
  if ('content.xml' in parts) return accept(sourceInOpenDocument(text('content.xml')));
  return refuse('unread.zip');
}

/** Word, Excel and OpenDocument files are all zip archives of XML. */
export async function sourceInArchive(bytes: Uint8Array): Promise<Result<Source>> {
  try {
    if (unpackedSize(bytes) > MAX_UNPACKED_MEGABYTES * MEGABYTE) {
      return refuse('unread.unpacks', { most: MAX_UNPACKED_MEGABYTES });
    }
    return await sourceInParts(unzipSync(bytes, { filter: ({ name }) => isNeeded(name) }));
  } catch {
    return refuse('unread.damaged');
  }
}
