// The libraries that read RTF whole join TextEdit's lines or double LibreOffice's accents, so one
// of them only splits it into tokens here.
import iconv from 'iconv-lite';
import { Tokenize } from 'rtf-stream-parser';
import { accept, refuse, type Result } from '../../../shared/base/result';
import { DocumentBuilder } from '../../../shared/reader/formats/document';
import type { Look } from '../../../shared/reader/formats/paragraph';
import type { Span } from '../../../shared/reader/formats/table';
import type { Source } from '../../../shared/reader/source';
import { LanguageTally, tagOfNumber } from './stated-language';

interface Token {
  type: number;
  word?: string;
  param?: number;
  data?: Buffer;
}

const [OPEN, CLOSE] = [0, 1];
const NOT_BODY =
  /^(?:\*|fonttbl|colortbl|stylesheet|info|pict|object|(?:header|footer)[lrf]?|footnote|listtext|pntext|sp|shprslt|nonesttables)$/;
const ENDS_LINE = /^(?:par|line|page|column|sect|nestcell|\r|\n)$/;
/** Ruby is a field whose instruction holds the reading and then the word. */
const RUBY = /^\s*EQ .*\\s\\up ?\d+\([^)]*\)[,;](.*)\)\s*$/;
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
/** By a font's \fcharset, or the word that opens the file. Any other font has the file's encoding. */
const ENCODINGS = new Map(
  `0:1252 77:macintosh 85:macgreek 86:macturkish 88:maccenteuro 89:maccyrillic 128:932 129:949
  134:936 136:950 161:1253 162:1254 163:1258 177:1255 178:1256 186:1257 204:1251 222:874 238:1250
  254:437 255:850 mac:macintosh pc:437 pca:850`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);
const LOOKS = new Map<string, (param: number) => Look>([
  ['pard', () => ({ heading: 0, list: '', depth: 0 })],
  ['plain', () => ({ isBold: false, isItalic: false, isHidden: false, isStruck: false, size: 12 })],
  ['outlinelevel', (level) => ({ heading: level < 9 ? level + 1 : 0 })],
  ['ls', (list) => ({ list: String(list) })],
  ['ilvl', (depth) => ({ depth })],
  ['b', (on) => ({ isBold: on > 0 })],
  ['i', (on) => ({ isItalic: on > 0 })],
  ['fs', (halfPoints) => ({ size: halfPoints / 2 })],
  ['v', (on) => ({ isHidden: on > 0 })],
  ['strike', (on) => ({ isStruck: on > 0 })],
  ['striked', (on) => ({ isStruck: on > 0 })],
  ['deleted', (on) => ({ isStruck: on > 0 })],
]);

interface Group {
  /** The word that made it something other than the body's text. */
  destination?: string;
  font?: number;
  language?: number;
  look: Look;
  isInCell?: boolean;
  /** How many plain characters follow each Unicode one, for readers that have no Unicode. */
  standIns: number;
}

class RichTextReader {
  readonly document = new DocumentBuilder();
  readonly languages = new LanguageTally();
  readonly #outer: Group[] = [];
  readonly #fonts = new Map<number | undefined, string | undefined>();
  #group: Group = { look: {}, standIns: 1 };
  #encoding = '1252';
  #usualFont = 0;
  #usualLanguage = 0;
  #bytes: Buffer[] = [];
  #toSkip = 0;
  #instruction = '';
  /** One for each cell that the row has defined, and one for the next. */
  #spans: Span[] = [{}];
  #column = 0;

  take({ type, word, param, data }: Token): void {
    if (data && word !== 'bin') {
      this.#bytes.push(data.subarray(this.#toSkip));
      this.#toSkip = Math.max(0, this.#toSkip - data.length);
      return;
    }
    this.#flush();
    if (type === OPEN) this.#outer.push({ ...this.#group });
    else if (type === CLOSE) this.#close();
    else if (word) this.#steer(word, param ?? 1);
  }

  #close(): void {
    const { destination } = this.#group;
    this.#group = this.#outer.pop() ?? this.#group;
    if (destination === this.#group.destination) return;
    if (destination === 'shptxt') this.document.passBoxEdge(false);
    if (destination !== 'fldinst') return;
    this.#write(RUBY.exec(this.#instruction)?.[1] ?? '');
    this.#instruction = '';
  }

  /** The words that count outside the body too. */
  #steer(word: string, param: number): void {
    const group = this.#group;
    const around = this.#outer.at(-1)?.destination;
    const isRead = (destination = 'shptxt'): boolean => destination === 'shptxt';
    if (word === 'f') group.font = param;
    else if (word === 'fcharset') this.#fonts.set(group.font, ENCODINGS.get(String(param)));
    else if (word === 'uc') group.standIns = param;
    else if (word === 'u') {
      this.#write(String.fromCharCode(param));
      this.#toSkip = group.standIns;
    } else if (Object.hasOwn(CHARACTERS, word)) this.#write(CHARACTERS[word] ?? '');
    else if (/^(?:fldinst|shpinst)$/.test(word) && isRead(around)) group.destination = word;
    else if (word === 'shptxt' && around === 'shpinst') {
      Object.assign(group, { destination: word, look: {} });
      this.document.passBoxEdge(true);
    } else if (NOT_BODY.test(word)) {
      const outer = this.#outer.at(-1);
      if (outer && word === 'pntext') outer.look = { ...outer.look, list: word };
      group.destination = word;
    } else if (isRead(group.destination)) this.#obey(word, param);
  }

  #obey(word: string, param: number): void {
    const [{ document }, group] = [this, this.#group];
    group.look = { ...group.look, ...LOOKS.get(word)?.(param) };
    if (word === 'ansicpg') this.#encoding = param === 10000 ? 'macintosh' : String(param);
    else if (word === 'deff') this.#usualFont = param;
    else if (word === 'deflang') this.#usualLanguage = param;
    else if (word === 'lang') group.language = param;
    else if (word === 'plain') group.font = group.language = undefined;
    else if (word === 'pard' || word === 'intbl') group.isInCell = word === 'intbl';
    else if (word === 'trowd') this.#spans = [{}];
    else if (word === 'clvmrg') this.#spans.splice(-1, 1, { isContinued: true });
    else if (word === 'cellx') this.#spans.push({});
    else if (word === 'cell') {
      if (!document.isInTable) document.openTable();
      // A row of one cell runs across the table.
      document.endCell({ ...this.#spans[this.#column], across: this.#spans.length === 2 ? 2 : 1 });
      this.#column += 1;
    } else if (word === 'row') {
      document.endRow();
      this.#column = 0;
    } else if (ENDS_LINE.test(word)) document.endParagraph(true);
    else this.#encoding = ENCODINGS.get(word) ?? this.#encoding;
  }

  #flush(): void {
    if (this.#bytes.length === 0) return;
    const encoding = this.#fonts.get(this.#group.font ?? this.#usualFont) ?? this.#encoding;
    this.#write(iconv.decode(Buffer.concat(this.#bytes.splice(0)), encoding));
  }

  #write(text: string): void {
    const [{ document }, { destination, isInCell, look }] = [this, this.#group];
    if (destination === 'fldinst') this.#instruction += text;
    if (text === '' || (destination && destination !== 'shptxt')) return;
    if (isInCell && !document.isInTable) document.openTable();
    if (!isInCell && document.isInTable && this.#column === 0) document.closeTable();
    document.write(text, look);
    this.languages.add(tagOfNumber(this.#group.language ?? this.#usualLanguage), text);
  }
}

export async function sourceInRichText(bytes: Buffer): Promise<Result<Source>> {
  const reader = new RichTextReader();
  try {
    for await (const token of new Tokenize().end(bytes)) reader.take(token);
    reader.take({ type: CLOSE });
    return accept({ ...reader.document.finish(), stated: reader.languages.commonest });
  } catch {
    return refuse('unread.damaged');
  }
}
