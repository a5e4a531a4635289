import { accept, refuse, type Result } from '../../shared/base/result';
import type { Corrections, Encoding } from '../../shared/reader/corrections';
import { sourceInText } from '../../shared/reader/formats/recognise';
import { readList, type Reading } from '../../shared/reader/read-list';
import { Report } from '../../shared/reader/report';
import type { Source } from '../../shared/reader/source';
import type { OnProgress } from '../workers/run-job';

/** Pasted text, or a file. `affixes` is the .aff file beside a spelling dictionary. */
export type Content = { text: string } | { bytes: Uint8Array; affixes?: Uint8Array };

export interface FileReading extends Reading {
  report: Report;
  handout?: Source['handout'];
  stated?: Source['stated'];
  /** Absent for a document, and for pasted text. */
  encoding?: Encoding;
}

type Opened = Result<Source & { encoding?: Encoding }>;

/** By a file's first bytes. Each format's library is loaded only for such a file. */
const FORMATS: [RegExp, (bytes: Buffer) => Promise<Opened>][] = [
  [/^%PDF-/, async (bytes) => (await import('./formats/pdf')).sourceInPdf(bytes)],
  [/^PK\p{Cc}{2}/u, async (bytes) => (await import('./formats/archive')).sourceInArchive(bytes)],
  [/^\{\\rtf/, async (bytes) => (await import('./formats/rich-text')).sourceInRichText(bytes)],
  // Word and Excel keep a locked file in the same kind of container as an old one.
  [
    /^\xD0\xCF\p{Cc}\xE0/u,
    async (bytes) =>
      refuse(
        bytes.includes('EncryptedPackage', 0, 'utf16le') ? 'unread.locked' : 'unread.oldOffice',
      ),
  ],
];

async function sourceInPageOrText(text: string, report: Report, affixes?: string): Promise<Opened> {
  const source = await sourceInText(text, report, affixes);
  if (!source.ok || !source.value.isDocument) return source;
  const { languageInMarkup } = await import('./formats/stated-language');
  return accept({ ...source.value, stated: languageInMarkup(text) });
}

export async function sourceOf(
  content: Content,
  chosen: Encoding | undefined,
  report: Report,
): Promise<Opened> {
  if ('text' in content) return sourceInPageOrText(content.text, report);
  const bytes = Buffer.from(content.bytes.buffer, content.bytes.byteOffset, content.bytes.length);
  const read = FORMATS.find(([opening]) => opening.test(bytes.toString('latin1', 0, 8)))?.[1];
  if (read) return read(bytes);
  const { decode } = await import('./formats/decode');
  const decoded = decode(bytes, chosen, report);
  if (!decoded.ok) return decoded;
  const { text, encoding } = decoded.value;
  const affixes = content.affixes && decode(Buffer.from(content.affixes), encoding, report);
  const source = await sourceInPageOrText(
    text,
    report,
    affixes?.ok ? affixes.value.text : undefined,
  );
  return source.ok ? accept({ ...source.value, encoding }) : source;
}

/** The whole reader, from a file's bytes to its words. */
export async function readContent(
  content: Content,
  corrections: Corrections,
  appLanguage: string,
  onProgress?: OnProgress,
): Promise<Result<FileReading>> {
  const report = new Report();
  const source = await sourceOf(content, corrections.encoding, report);
  if (!source.ok) return source;
  onProgress?.(0.3);
  const reading = readList(source.value, corrections, appLanguage, report);
  onProgress?.(0.85);
  return accept({
    ...reading,
    report,
    encoding: source.value.encoding,
    handout: source.value.handout,
    stated: source.value.stated,
  });
}
