// The language that a document gives to most of its text.
import { Parser } from 'htmlparser2';
import { LANGUAGES } from '../../../shared/languages/table';

/** So much markup is enough to tell. */
const LOOK = 500_000;
const NOT_TEXT = /^(?:head|script|style)$/;
/** RTF has Windows' numbers, whose lowest ten bits are the language. Croatian's is shared, so is absent. */
const BY_NUMBER = new Map(
  `1:ar 2:bg 3:ca 5:cs 6:da 7:de 8:el 9:en 10:es 11:fi 12:fr 13:he 14:hu 15:is 16:it 17:ja 18:ko
  19:nl 20:nb 21:pl 22:pt 24:ro 25:ru 27:sk 28:sq 29:sv 30:th 31:tr 32:ur 33:id 34:uk 35:be 36:sl
  37:et 38:lv 39:lt 41:fa 42:vi 43:hy 44:az 45:eu 47:mk 54:af 55:ka 56:fo 57:hi 58:mt 60:ga 62:ms
  63:kk 65:sw 82:cy 86:gl`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

/** Undefined unless lists can be in the language of this tag, such as "de-AT". */
export function languageOfTag(tag = ''): string | undefined {
  const [code] = tag.toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => language === code);
}

export function tagOfNumber(number: number): string | undefined {
  return BY_NUMBER.get(String(number % 1024));
}

export class LanguageTally {
  readonly #letters = new Map<string | undefined, number>();

  add(tag: string | undefined, text: string): void {
    const [language, count] = [languageOfTag(tag), text.match(/\p{L}/gu)?.length ?? 0];
    if (count > 0) this.#letters.set(language, (this.#letters.get(language) ?? 0) + count);
  }

  get commonest(): string | undefined {
    return [...this.#letters].sort((a, b) => b[1] - a[1])[0]?.[0];
  }
}

/** For a web page, a Word file or an OpenDocument one. The last two have a `styleSheet`. */
export function languageInMarkup(markup: string, styleSheet?: string): string | undefined {
  const tally = new LanguageTally();
  /** The default has no name. */
  const styles = new Map<string, string>();
  const open: { tag: string; defines?: string; language?: string }[] = [];
  const onopentag = (tag: string, said: Record<string, string | undefined>): void => {
    const parent = open.at(-1);
    const isDefault = tag === 'w:docDefaults' || tag === 'style:default-style';
    const defines = isDefault ? '' : (said['w:styleId'] ?? said['style:name'] ?? parent?.defines);
    const style = /^w:(?:[pr]Style|basedOn)$/.test(tag)
      ? said['w:val']
      : (said['text:style-name'] ?? said['style:parent-style-name']);
    const own = tag === 'w:lang' ? said['w:val'] : (said.lang ?? said['fo:language']);
    const language = own ?? (style && styles.get(style));
    if (language && defines !== undefined) styles.set(defines, language);
    // Word says it among the properties of a run or a paragraph.
    const owner = tag.startsWith('w:') && open.at(-2);
    if (language && owner && /^w:[pr]$/.test(owner.tag)) owner.language = language;
    open.push({ tag, defines, language: language ?? parent?.language });
  };
  const ontext = (text: string): void => {
    const { tag = '', language = styles.get('Normal') ?? styles.get('') } = open.at(-1) ?? {};
    if (!NOT_TEXT.test(tag)) tally.add(language, text);
  };
  const handlers = { onopentag, onclosetag: () => open.pop() };
  const options = { xmlMode: styleSheet !== undefined };
  new Parser(handlers, options).end(styleSheet?.slice(0, LOOK));
  open.length = 0;
  new Parser({ ...handlers, ontext }, options).end(markup.slice(0, LOOK));
  return tally.commonest;
}
