import { collect } from './collect';
import type { Corrections, Made } from './corrections';
import { gather } from './gather';
import { changedRows, offerFor, type Offer } from './lessons/offer';
import { taught, type TaughtRow } from './lessons/taught';
import type { Reading } from './read-list';
import { Report } from './report';

export interface Corrected extends Reading {
  report: Report;
  offer?: Offer;
  /** The rows that lessons have put right. */
  taughtRows?: TaughtRow[];
}

/** A reading with a parent's corrections and lessons. `made` is the kind of the one just made. */
export function correct(
  { tables: read, language, report: { warning } }: Corrected,
  corrections: Corrections,
  family: readonly string[],
  made?: Made,
): Corrected {
  const report = Object.assign(new Report(), { warning });
  const tables = taught(read, corrections);
  const hint = { given: corrections.language ?? language, family };
  return {
    tables,
    report,
    list: collect(gather(tables, corrections, report), hint, report),
    offer: made && offerFor(read, tables, corrections, made),
    taughtRows: changedRows(read, tables, corrections),
  };
}
