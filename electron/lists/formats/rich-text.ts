// The libraries that read RTF whole join TextEdit's lines or double LibreOffice's accents, so one
// of them only splits it into tokens here.
import iconv from 'iconv-lite';
import { Tokenize } from 'rtf-stream-parser';
import { accept, refuse, type Result } from '../../../shared/base/result';
import { DocumentBuilder } from '../../../shared/reader/formats/document';
import type { Source } from '../../../shared/reader/source';

interface Token {
  type: number;
  word?: string;
  param?: number;
  data?: Buffer;
}

const [OPEN, CLOSE] = [0, 1];
const NOT_BODY =
  /^(?:\*|colortbl|stylesheet|info|pict|object|(?:header|footer)[lrf]?|footnote|listtext|pntext|deleted)$/;
const CHARACTERS: Record<string, string> = {
  tab: '\t',
  emdash: '—',
  endash: '–',
  bullet: '•',
  lquote: '‘',
  rquote: '’',
  ldblquote: '“',
  rdblquote: '”',
  '~': ' ',
  _: '-',
  '\\': '\\',
  '{': '{',
  '}': '}',
};
/** A font's \fcharset, as a code page. */
const CODE_PAGES: Record<number, number> = {
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
};

interface Group {
  isSkipped: boolean;
  isFontTable: boolean;
  font: number;
  /** How many plain characters follow each Unicode one, for readers that have no Unicode. */
  standIns: number;
}

class RichTextReader {
  readonly document = new DocumentBuilder();
  readonly #outer: Group[] = [];
  readonly #codePages = new Map<number, number | undefined>();
  #group: Group = { isSkipped: false, isFontTable: false, font: 0, standIns: 1 };
  #codePage = 1252;
  #bytes: Buffer[] = [];
  #toSkip = 0;
  #isInCell = false;

  take({ type, word, param, data }: Token): void {
    const group = this.#group;
    if (data && word !== 'bin') {
      if (!group.isSkipped && !group.isFontTable) this.#bytes.push(data.subarray(this.#toSkip));
      this.#toSkip = Math.max(0, this.#toSkip - data.length);
      return;
    }
    this.#flush();
    if (type === OPEN) this.#outer.push({ ...group });
    else if (type === CLOSE) this.#group = this.#outer.pop() ?? group;
    else if (word && !group.isSkipped) this.#obey(word, param ?? 0);
  }

  #obey(word: string, param: number): void {
    const { document } = this;
    const group = this.#group;
    if (word === 'listtext' || word === 'pntext' || word === 'ls')
      document.style = { isItem: true, ...document.style };
    if (NOT_BODY.test(word)) group.isSkipped = true;
    else if (word === 'fonttbl') group.isFontTable = true;
    else if (word === 'ansicpg') this.#codePage = param;
    else if (word === 'f') group.font = param;
    else if (word === 'fcharset') this.#codePages.set(group.font, CODE_PAGES[param]);
    else if (word === 'uc') group.standIns = param;
    else if (group.isFontTable) return;
    else if (word === 'u') {
      this.#write(String.fromCharCode(param));
      this.#toSkip = group.standIns;
    } else if (word === 'pard') [document.style, this.#isInCell] = [{}, false];
    else if (word === 'outlinelevel') document.style = { isHeading: true };
    else if (word === 'intbl') this.#isInCell = true;
    else if (word === 'cell') {
      if (!document.isInTable) document.openTable();
      document.endCell();
    } else if (word === 'row') document.endRow();
    else if (/^(?:par|line|page|sect|nestcell|\r|\n)$/.test(word)) document.endParagraph(true);
    else if (Object.hasOwn(CHARACTERS, word)) this.#write(CHARACTERS[word] ?? '');
  }

  #flush(): void {
    if (this.#bytes.length === 0) return;
    const codePage = this.#codePages.get(this.#group.font) ?? this.#codePage;
    this.#write(iconv.decode(Buffer.concat(this.#bytes.splice(0)), `cp${codePage}`));
  }

  #write(text: string): void {
    const { document } = this;
    if (text === '') return;
    if (this.#isInCell && !document.isInTable) document.openTable();
    if (!this.#isInCell && document.isInTable) document.closeTable();
    document.write(text);
  }
}

export async function sourceInRichText(bytes: Buffer): Promise<Result<Source>> {
  const reader = new RichTextReader();
  try {
    for await (const token of new Tokenize().end(bytes)) reader.take(token);
    reader.take({ type: CLOSE });
    return accept(reader.document.finish());
  } catch {
    return refuse('unread.damaged');
  }
}
