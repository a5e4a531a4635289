// What the elements of each kind of markup mean.
import type { Look } from './paragraph';
import type { Span } from './table';

export type Attributes = Record<string, string>;
type Inline = 'span' | 'space' | 'tab' | 'hyphen' | 'break';
export type Kind =
  Inline | 'skip' | 'style' | 'paragraph' | 'block' | 'box' | 'table' | 'row' | 'cell';

export interface Setting extends Look, Span {
  /** The name of a style. */
  basedOn?: string;
  isText?: boolean;
  keepsLines?: boolean;
  isHiddenSheet?: boolean;
}

export interface Dialect {
  isXml: boolean;
  /** By tag, or by "parent>tag". */
  kinds: Map<string, Kind>;
  settingOf(tag: string, attributes: Attributes): Setting;
}

function kindsOf(tags: Partial<Record<Kind, string>>): Map<string, Kind> {
  return new Map(
    Object.entries(tags).flatMap(([kind, names]) =>
      names.split(/\s+/).map((tag) => [tag, kind as Kind]),
    ),
  );
}

function countIn(value: string | undefined): number {
  return Math.max(1, Math.floor(Number(value)) || 1);
}

export const HTML: Dialect = {
  isXml: false,
  kinds: kindsOf({
    skip: 'head title script style template nav footer aside button select svg noscript rt rp',
    paragraph: 'p',
    block: `div section article main header blockquote pre ul ol dl dd figcaption li dt caption
      h1 h2 h3 h4 h5 h6`,
    break: 'br hr',
    table: 'table',
    row: 'tr',
    cell: 'td th',
  }),
  settingOf: (tag, { style = '', hidden, colspan, rowspan }) => ({
    across: countIn(colspan),
    down: countIn(rowspan),
    ...(/^(?:h\d|caption)$/.test(tag) && { heading: countIn(tag[1]) }),
    ...(/^(?:li|dt)$/.test(tag) && { list: tag, heading: 0 }),
    ...(/^(?:b|strong)$/.test(tag) && { isBold: true }),
    ...((/^(?:s|strike|del)$/.test(tag) || style.includes('line-through')) && { isStruck: true }),
    ...((hidden !== undefined || /display: *none|visibility: *hidden/.test(style)) && {
      isHidden: true,
    }),
    ...(tag === 'pre' && { keepsLines: true }),
  }),
};

const OPEN_DOCUMENT_ATTRIBUTES: Record<string, (value: string) => Setting> = {
  'style:parent-style-name': (basedOn) =>
    /^(?:Sub)?title$/i.test(basedOn) ? { heading: 1 } : { basedOn },
  'text:style-name': (basedOn) => (/^(?:Sub)?title$/i.test(basedOn) ? { heading: 1 } : { basedOn }),
  'table:style-name': (basedOn) => ({ basedOn }),
  'text:outline-level': (level) => ({ heading: countIn(level) }),
  'fo:font-weight': (weight) => ({ isBold: weight === 'bold' }),
  'fo:font-style': (style) => ({ isItalic: style === 'italic' }),
  'fo:font-size': (size) => (size.endsWith('pt') ? { size: parseFloat(size) } : {}),
  'style:text-line-through-style': (style) => ({ isStruck: style !== 'none' }),
  'text:display': (display) => ({ isHidden: display === 'none' }),
  'table:visibility': (visibility) => ({ isHidden: visibility !== 'visible' }),
  'table:display': (display) => ({ isHiddenSheet: display === 'false' }),
  'table:number-columns-spanned': (count) => ({ across: countIn(count) }),
  'table:number-rows-spanned': (count) => ({ down: countIn(count) }),
  'table:number-columns-repeated': (count) => ({ copies: countIn(count) }),
  'table:number-rows-repeated': (count) => ({ copies: countIn(count) }),
};

export const OPEN_DOCUMENT: Dialect = {
  isXml: true,
  kinds: kindsOf({
    skip: `office:annotation text:note office:change-info text:number svg:title svg:desc table:shapes
      table:content-validations table:covered-table-cell table:table-column text:ruby-text
      office:master-styles office:binary-data text:list-style`,
    style: 'style:style',
    span: 'text:span text:a text:ruby text:section text:list text:deletion office:automatic-styles',
    paragraph: 'text:p text:h',
    block: 'text:list-item',
    box: 'draw:text-box draw:custom-shape',
    break: 'text:line-break',
    space: 'text:s',
    tab: 'text:tab',
    table: 'table:table',
    row: 'table:table-row',
    cell: 'table:table-cell',
  }),
  settingOf: (tag, attributes) =>
    Object.assign(
      /^text:[ph]$/.test(tag) ? { isText: true } : {},
      tag === 'text:list' && { list: attributes['text:style-name'] ?? tag },
      tag === 'text:deletion' && { isStruck: true },
      ...Object.entries(attributes).map(
        ([name, value]) => name.includes(':') && OPEN_DOCUMENT_ATTRIBUTES[name]?.(value),
      ),
    ),
};

/** A switch with no value is on. */
const WORD_ELEMENTS: Record<string, (value: string, isOn: boolean) => Setting> = {
  'w:t': () => ({ isText: true }),
  'w:delText': () => ({ isText: true, isStruck: true }),
  'w:moveFrom': () => ({ isStruck: true }),
  'w:pStyle': (basedOn) => ({ basedOn }),
  'w:rStyle': (basedOn) => ({ basedOn }),
  'w:basedOn': (basedOn) => ({ basedOn }),
  // A built-in style has its English name in every language.
  'w:name': (name) =>
    /^(?:(?:sub)?title|heading \d)$/i.test(name) ? { heading: countIn(name.at(-1)) } : {},
  'w:outlineLvl': (level) => ({ heading: level === '9' ? 0 : Number(level) + 1 }),
  'w:numId': (list, isOn) => ({ list: isOn ? list : '' }),
  'w:ilvl': (depth) => ({ depth: Number(depth) }),
  'w:b': (_, isBold) => ({ isBold }),
  'w:i': (_, isItalic) => ({ isItalic }),
  'w:sz': (halfPoints) => ({ size: Number(halfPoints) / 2 }),
  'w:vanish': (_, isHidden) => ({ isHidden }),
  'w:strike': (_, isStruck) => ({ isStruck }),
  'w:dstrike': (_, isStruck) => (isStruck ? { isStruck } : {}),
  'w:gridSpan': (count) => ({ across: countIn(count) }),
  'w:vMerge': (merge) => ({ isContinued: merge !== 'restart' }),
};

export const WORD: Dialect = {
  isXml: true,
  kinds: kindsOf({
    // mc:Fallback is a second copy of a text box, and w:pPr>w:rPr is how the ¶ sign looks.
    skip: `mc:Fallback w:pPr>w:rPr w:rt w:tabs w:sdtPr w:sdtEndPr w:tblStylePr w:ffData w:rPrChange
      w:pPrChange w:tcPrChange`,
    style: 'w:style',
    span: 'w:r w:t w:delText w:moveFrom',
    paragraph: 'w:p',
    box: 'w:txbxContent',
    break: 'w:br w:cr',
    tab: 'w:tab w:ptab',
    hyphen: 'w:noBreakHyphen',
    table: 'w:tbl',
    row: 'w:tr',
    cell: 'w:tc',
  }),
  settingOf: (tag, { 'w:val': value = '' }) =>
    (tag.startsWith('w:') && WORD_ELEMENTS[tag]?.(value, !/^(?:0|false|off)$/.test(value))) || {},
};
