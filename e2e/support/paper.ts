import { readFileSync } from 'node:fs';
import { extractText, getDocumentProxy } from 'unpdf';

const PAPERS = { 595: 'A4', 596: 'A4', 612: 'Letter' };

export async function readPdf(path: string) {
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(path)));
  const { text } = await extractText(pdf, { mergePages: true });
  const width = Math.round((await pdf.getPage(1)).view[2]);
  return { pages: pdf.numPages, paper: PAPERS[width] ?? width, text };
}
