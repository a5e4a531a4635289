// The lines by which a list that was saved from Spelling is known on another computer.
import { shortened } from '../base/text';
import { MAX_NAME_LENGTH } from './limits';
import { tidy } from './spelling';

export interface Handout {
  name: string;
  /** Absent where the words themselves settle it. */
  capitalsCount?: boolean;
}

export function handoutLines({ name, capitalsCount }: Handout): string[] {
  const capitals =
    capitalsCount === undefined ? [] : [`# capitals: ${capitalsCount ? 'count' : 'ignored'}`];
  return [`# spelling: ${name}`, ...capitals];
}

export function handoutIn(text: string): Handout | undefined {
  const name = tidy(/^# spelling:(.*)$/im.exec(text)?.[1] ?? '');
  const capitals = /^# capitals: *(count|ignored) *$/im.exec(text)?.[1]?.toLowerCase();
  return name
    ? {
        name: shortened(name, MAX_NAME_LENGTH),
        capitalsCount: capitals ? capitals === 'count' : undefined,
      }
    : undefined;
}
