// From version 1.9 unpdf needs a newer Node than the 20 that `npm run words` supports.
import { extractTextItems, getDocumentProxy } from 'unpdf';
import { accept, refuse, type Result } from '../../../shared/base/result';
import { sourceInPages } from '../../../shared/reader/formats/pages';
import type { Source } from '../../../shared/reader/source';

export async function sourceInPdf(bytes: Uint8Array): Promise<Result<Source>> {
  try {
    // A copy, because PDF.js takes over the memory that it is given.
    const { items } = await extractTextItems(
      await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }),
    );
    const pages = items.map((page) =>
      page.map(({ str, x, y, width, fontSize }) => ({
        text: str,
        left: x,
        right: x + width,
        top: -y,
        size: fontSize,
      })),
    );
    const source = sourceInPages(pages);
    return source.parts.length > 0 ? accept(source) : refuse('unread.scanned');
  } catch (error) {
    return error instanceof Error && error.name === 'PasswordException'
      ? refuse('unread.locked')
      : refuse('unread.damaged');
  }
}
