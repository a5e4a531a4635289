import { message } from '../../base/message';
import { MAX_COLUMNS } from '../../words/limits';
import { tidy } from '../../words/spelling';
import type { Separator, Use } from '../corrections';
import { joinQuotedLines, splitterFor } from '../lines/cells';
import type { Report } from '../report';
import { linesOf, type Grid } from '../source';

const HEADER =
  /^#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)$/im;
const SEPARATORS: [RegExp, Separator][] = [
  [/^(?:comma|,)$/i, 'comma'],
  [/^(?:semicolon|;)$/i, 'semicolon'],
  [/^(?:pipe|\|)$/i, 'bar'],
  [/^(?:colon|:)$/i, 'colon'],
  [/^(?:space| )$/i, 'space'],
];

export function isAnki(opening: string): boolean {
  return HEADER.exec(opening)?.index === 0;
}

/** Anki's text export, whose first lines say how to read the rest. */
export async function gridInAnki(text: string, report: Report): Promise<Grid> {
  const lines = linesOf(text);
  const settings = new Map<string, string>();
  for (const line of lines) {
    const [, name, value = ''] = HEADER.exec(line.text) ?? [];
    if (!name) break;
    settings.set(name.toLowerCase(), value);
  }
  const said = settings.get('separator') ?? '';
  const split = splitterFor(SEPARATORS.find(([pattern]) => pattern.test(said))?.[1] ?? 'tab');
  const plain = settings.get('html') === 'true' ? (await import('./markup')).textInHtml : String;
  const rows = joinQuotedLines(lines.filter((line) => !HEADER.test(line.text))).map((line) => ({
    ...line,
    cells: split(line.text).map((cell) => tidy(plain(cell).replace(/\[sound:[^\]]*\]/g, ''))),
  }));
  const uses = Array.from({ length: MAX_COLUMNS }, (): Use | undefined => undefined);
  for (const name of ['notetype', 'deck', 'tags', 'guid']) {
    const column = Number(settings.get(`${name} column`)) - 1;
    if (column in uses) uses[column] = name === 'deck' ? 'category' : null;
  }
  for (const use of ['word', 'clue'] as const) uses[uses.indexOf(undefined)] = use;
  report.assume(message('assumed.anki'));
  const names = settings.get('columns');
  return { rows, uses, names: names ? split(names).map(tidy) : [] };
}
