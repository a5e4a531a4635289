// Web pages and OpenDocument files have the same parts under different names.
import { Parser } from 'htmlparser2';
import type { Source } from '../source';
import { DocumentBuilder } from './document';

type Kind =
  | 'skip'
  | 'paragraph'
  | 'block'
  | 'heading'
  | 'item'
  | 'break'
  | 'space'
  | 'tab'
  | 'table'
  | 'row'
  | 'cell';
type Attributes = Record<string, string>;

function vocabulary(names: Partial<Record<Kind, string>>): Map<string, Kind> {
  return new Map(
    Object.entries(names).flatMap(([kind, tags]) =>
      tags.split(' ').map((tag) => [tag, kind as Kind]),
    ),
  );
}

const HTML = vocabulary({
  skip: 'head title script style template nav footer aside button select svg noscript rt',
  paragraph: 'p',
  block: 'div section article main header blockquote pre ul ol dl dd figcaption',
  heading: 'h1 h2 h3 h4 h5 h6 caption',
  item: 'li dt',
  break: 'br hr',
  table: 'table',
  row: 'tr',
  cell: 'td th',
});

const OPEN_DOCUMENT = vocabulary({
  skip: 'office:annotation text:note text:tracked-changes text:number svg:title svg:desc table:shapes table:content-validations',
  paragraph: 'text:p',
  heading: 'text:h',
  item: 'text:list-item',
  break: 'text:line-break',
  space: 'text:s',
  tab: 'text:tab',
  table: 'table:table',
  row: 'table:table-row',
  cell: 'table:table-cell table:covered-table-cell',
});

function countIn(value: string | undefined): number {
  return Math.max(1, Math.floor(Number(value)) || 1);
}

function read(markup: string, kinds: Map<string, Kind>, xmlMode: boolean): Source {
  const document = new DocumentBuilder();
  const open: { kind?: Kind; attributes: Attributes; style: DocumentBuilder['style'] }[] = [];
  const hiddenStyles = new Set<string | undefined>();
  let [skipping, preformatted, isWorkbook] = [0, 0, false];

  const onopentag = (tag: string, attributes: Attributes): void => {
    const kind = skipping > 0 || 'hidden' in attributes ? 'skip' : kinds.get(tag);
    if (attributes['table:display'] === 'false')
      hiddenStyles.add(open.at(-1)?.attributes['style:name']);
    open.push({ kind, attributes, style: document.style });
    isWorkbook ||= tag === 'office:spreadsheet';
    if (tag === 'pre') preformatted += 1;
    if (kind === 'skip') skipping += 1;
    else if (kind === 'space' || kind === 'tab') document.write(kind === 'tab' ? '\t' : ' ');
    else if (kind === 'table') {
      const isHidden = hiddenStyles.has(attributes['table:style-name'] ?? '');
      document.openTable(isWorkbook ? { name: attributes['table:name'] ?? '', isHidden } : {});
    } else if (kind) document.endParagraph(kind === 'break');
    // A numbered heading is inside a list item, and is still a heading.
    if (kind === 'heading') document.style = { isHeading: true };
    if (kind === 'item') document.style = { isItem: true };
  };

  let isEmpty = true;
  const onclosetag = (tag: string): void => {
    const { kind, attributes = {}, style = {} } = open.pop() ?? {};
    if (tag === 'pre') preformatted -= 1;
    if (kind === 'skip') skipping -= 1;
    else if (kind === 'table') document.closeTable();
    else if (kind === 'row') document.endRow(countIn(attributes['table:number-rows-repeated']));
    else if (kind === 'cell') {
      document.endCell(
        countIn(attributes.colspan),
        countIn(attributes['table:number-columns-repeated']),
      );
    } else if (kind && !['break', 'space', 'tab'].includes(kind)) {
      document.endParagraph(kind === 'paragraph' && isEmpty);
      isEmpty = true;
    }
    document.style = style;
  };

  const ontext = (text: string): void => {
    if (skipping > 0) return;
    isEmpty &&= text.trim() === '';
    const [first = '', ...others] = preformatted > 0 ? text.split('\n') : [text];
    document.write(first);
    for (const line of others) {
      document.endParagraph(true);
      document.write(line);
    }
  };

  new Parser({ onopentag, onclosetag, ontext }, { xmlMode }).end(markup);
  return document.finish();
}

/** `keepsTabs` is for HTML made from a document, whose tabs were typed on purpose. */
export function sourceInHtml(html: string, keepsTabs = false): Source {
  return read(keepsTabs ? html : html.replaceAll('\t', ' '), HTML, false);
}

export function sourceInOpenDocument(xml: string): Source {
  return read(xml, OPEN_DOCUMENT, true);
}

export function textInHtml(html: string): string {
  let text = '';
  new Parser({
    ontext: (piece) => (text += piece),
    onopentagname: (tag) => (text += HTML.has(tag) ? ' ' : ''),
  }).end(html);
  return text;
}
