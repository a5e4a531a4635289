// Web pages, Word files and OpenDocument files have the same parts under different names.
import { Parser } from 'htmlparser2';
import type { Source } from '../source';
import { HTML, type Attributes, type Dialect, type Kind, type Setting } from './dialects';
import { DocumentBuilder } from './document';

interface Element {
  tag: string;
  kind?: Kind;
  setting: Setting;
}

const UNINHERITED: Setting = { across: 1, down: 1, copies: 1, isContinued: false };
const NEW_FLOW: Setting = { heading: 0, list: '', isText: false };
const ENDS_PARAGRAPH = new Set<Kind | undefined>(['paragraph', 'block', 'cell']);

function read(markup: string, dialect: Dialect, styles: Map<string, Setting>): Source {
  const document = new DocumentBuilder();
  const root: Element = { tag: '', setting: { isText: !dialect.isXml } };
  const open: Element[] = [];
  let isEmpty = true;

  const onopentag = (tag: string, attributes: Attributes): void => {
    const parent = open.at(-1) ?? root;
    const named = dialect.kinds.get(`${parent.tag}>${tag}`) ?? dialect.kinds.get(tag);
    const kind = parent.kind === 'skip' ? 'skip' : (named ?? (dialect.isXml ? undefined : 'span'));
    const inherited = { ...parent.setting, ...UNINHERITED, ...(kind === 'box' && NEW_FLOW) };
    // An element of no kind is a property of the one that it is in.
    const setting = kind === 'style' ? {} : kind ? inherited : parent.setting;
    open.push({ tag, kind, setting });
    if (kind === 'skip') return;
    const said = dialect.settingOf(tag, attributes);
    Object.assign(setting, styles.get(said.basedOn ?? ''), said);
    if (kind === 'style')
      styles.set(attributes['w:styleId'] ?? attributes['style:name'] ?? '', setting);
    else if (kind === 'space' || kind === 'tab')
      document.write(kind === 'tab' ? '\t' : ' ', setting);
    else if (kind === 'hyphen') document.write('-', setting);
    else if (kind === 'box') document.passBoxEdge(true);
    else if (kind === 'break' || ENDS_PARAGRAPH.has(kind)) document.endParagraph(kind === 'break');
    else if (kind === 'table') {
      const sheet = { name: attributes['table:name'] ?? '', isHidden: setting.isHiddenSheet };
      document.openTable(parent.tag === 'office:spreadsheet' ? sheet : undefined);
    }
    isEmpty ||= kind === 'paragraph';
  };

  const onclosetag = (): void => {
    const { kind, setting } = open.pop() ?? root;
    if (kind === 'table') document.closeTable();
    else if (kind === 'row') document.endRow(setting.copies);
    else if (kind === 'cell') document.endCell(setting);
    else if (kind === 'box') document.passBoxEdge(false);
    else if (ENDS_PARAGRAPH.has(kind)) document.endParagraph(kind === 'paragraph' && isEmpty);
  };

  const ontext = (text: string): void => {
    const { kind, setting } = open.at(-1) ?? root;
    if (kind === 'skip' || !setting.isText) return;
    isEmpty &&= text.trim() === '';
    const lines = setting.keepsLines
      ? text.split('\n')
      : [dialect.isXml ? text : text.replaceAll('\t', ' ')];
    lines.forEach((line, at) => {
      if (at > 0) document.endParagraph(true);
      document.write(line, setting);
    });
  };

  new Parser({ onopentag, onclosetag, ontext }, { xmlMode: dialect.isXml }).end(markup);
  return document.finish();
}

/** `styleSheet` is the part of an archive that defines its named styles. */
export function sourceInMarkup(markup: string, dialect = HTML, styleSheet = ''): Source {
  const styles = new Map<string, Setting>();
  read(styleSheet, dialect, styles);
  return read(markup, dialect, styles);
}

export function textInHtml(html: string): string {
  let text = '';
  new Parser({
    ontext: (piece) => (text += piece),
    onopentagname: (tag) => (text += HTML.kinds.has(tag) ? ' ' : ''),
  }).end(html);
  return text;
}
