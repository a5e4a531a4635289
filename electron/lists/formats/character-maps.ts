import { join } from 'node:path';

/** Chinese, Japanese and Korean PDFs name these tables and do not hold them. A build has its own copy. */
export const CHARACTER_MAPS = join(import.meta.dirname, '../../../node_modules/pdfjs-dist/cmaps');
