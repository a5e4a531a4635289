import type { Report } from '../report';
import type { Grid } from '../source';
import { gridInData } from './json';

/** Much plain text is YAML too, such as "owl: It hoots". These signs are not plain text. */
const SIGNS = [
  /^(?:%YAML|---\s*\n\s*\S)/,
  /^\s*- +([\w-]+): .*\n(?:.*\n)*?\s*- +\1: /m,
  /^\s*- +[\w-]+: .*\n +[\w-]+: /m,
  /^\S.*:\s*\n +(?:- |\S.*:)/m,
  /^[\w -]+: +\[.*\]\s*$/m,
];

export function mayBeYaml(opening: string): boolean {
  const text = opening.replaceAll('\r', '');
  return SIGNS.some((sign) => sign.test(text));
}

/** Undefined for text that turns out not to be YAML. */
export async function gridInYaml(text: string, report: Report): Promise<Grid | undefined> {
  const { parse } = await import('yaml');
  let data: unknown;
  try {
    // Every value stays text, so that "no" and "null" are words like any other.
    data = parse(text, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' });
  } catch {
    return undefined;
  }
  const grid = typeof data === 'object' ? gridInData(data, report) : undefined;
  return grid?.ok ? grid.value : undefined;
}
