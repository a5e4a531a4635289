import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/commands.mjs';
import { parametersOf } from './faults';
import { linesIdOf, SOURCE, textsOf } from './files';

const PATH = join(ROOT, 'shared/base/message-ids.generated.ts');

function unionOf(names: Iterable<string>): string {
  return [...names].map((name) => `'${name}'`).join(' | ') || 'never';
}

/** The type checker cannot read into a JSON string, so each message's parameters are written out for it. */
export function writeMessageTypes(): void {
  const texts = [...textsOf(SOURCE)];
  const source = [
    '// Made from resources/messages/ by `npm run messages` and by every build.',
    `export type LinesId = ${unionOf(new Set(texts.flatMap(([id]) => linesIdOf(id) ?? [])))};`,
    'export interface ParameterNames {',
    ...texts.flatMap(([id, { text }]) =>
      linesIdOf(id) ? [] : `  '${id}': ${unionOf(parametersOf(text))};`,
    ),
    '}\n',
  ].join('\n');
  if (!existsSync(PATH) || readFileSync(PATH, 'utf8') !== source) writeFileSync(PATH, source);
}
