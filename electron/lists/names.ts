import { parse } from 'node:path';
import { accept, refuse, type Result } from '../../shared/result';
import { MAX_NAME_LENGTH } from '../../shared/words/limits';
import { shortened } from '../../shared/words/reading/report';
import { tidy } from '../../shared/words/spelling';

export function checkName(typed: string): Result<string> {
  const name = tidy(typed);
  if (name === '') return refuse('Give the list a name.');
  if (name.length <= MAX_NAME_LENGTH) return accept(name);
  return refuse(`The name of a list can have up to ${MAX_NAME_LENGTH} characters.`);
}

export function nameFromFile(fileName: string): string {
  const { name, ext, base } = parse(fileName);
  const stem = /^\.[a-z][a-z\d]{0,7}$/i.test(ext) ? name : base;
  return shortened(tidy(stem), MAX_NAME_LENGTH) || 'My list';
}

/** The name itself, or else "Name (2)", "Name (3)" and so on. */
export function freeName(name: string, names: readonly string[]): string {
  const taken = new Set(names.map((one) => one.toLowerCase()));
  let candidate = name;
  for (let number = 2; taken.has(candidate.toLowerCase()); number += 1) {
    const suffix = ` (${number})`;
    candidate = shortened(name, MAX_NAME_LENGTH - suffix.length) + suffix;
  }
  return candidate;
}
