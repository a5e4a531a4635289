import { accept, refuseWith, type Result } from '../../shared/result';
import type { ReadOptions } from '../../shared/words/read-options';
import { readList, type Content, type Reading } from '../../shared/words/reading/read-list';
import { Report } from '../../shared/words/reading/report';
import type { OnProgress } from '../workers/run-job';
import { decode } from './decode';
import { isZip, otherFormatProblem } from './other-formats';

export interface FileReading extends Reading {
  report: Report;
}

async function contentOf(
  bytes: Buffer,
  options: ReadOptions,
  report: Report,
): Promise<Result<Content & Pick<ReadOptions, 'encoding'>>> {
  const problem = otherFormatProblem(bytes);
  if (problem) return refuseWith(problem);
  if (!isZip(bytes)) return decode(bytes, options.encoding, report);
  const { sheetsIn } = await import('./workbook');
  const sheets = await sheetsIn(bytes);
  return sheets.ok ? accept({ sheets: sheets.value }) : sheets;
}

/** The whole reader, from a file's bytes to its words. */
export async function readBytes(
  bytes: Uint8Array,
  options: ReadOptions = {},
  onProgress?: OnProgress,
): Promise<Result<FileReading>> {
  const report = new Report();
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const content = await contentOf(buffer, options, report);
  if (!content.ok) return content;
  onProgress?.(0.15);
  const reading = await readList(content.value, options, report, () => onProgress?.(0.45));
  if (!reading.ok) return reading;
  onProgress?.(0.85);
  const { encoding } = content.value;
  return accept({ ...reading.value, options: { ...reading.value.options, encoding }, report });
}
