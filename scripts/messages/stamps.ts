// A stamp says which English a translation was made from. Stamps have files of their own, because
// translation tools drop any field that they do not know.
import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, MESSAGES_FOLDER, SOURCE, textsOf } from './files';

type Stamps = Map<string, string>;

export interface Freshness {
  /** The English was reworded, and the translation has not changed since. */
  stale: string[];
  /** New or changed translations, which have no stamp yet. */
  unstamped: string[];
}

function stampOf(english = '', translation = ''): string {
  return [english, translation]
    .map((text) => createHash('sha256').update(text).digest('hex').slice(0, 6))
    .join(' ');
}

function keptStamps(locale: string, root: string): Stamps {
  const files = filesIn<string>(join(root, locale, 'stamps'));
  return new Map(files.flatMap(([, stamps]) => Object.entries(stamps)));
}

function stampsNow(locale: string, root: string): Stamps {
  const english = textsOf(SOURCE, root);
  const texts = locale === SOURCE ? [] : [...textsOf(locale, root)];
  return new Map(texts.map(([id, { text }]) => [id, stampOf(english.get(id)?.text, text)]));
}

export function freshnessOf(locale: string, root = MESSAGES_FOLDER): Freshness {
  const kept = keptStamps(locale, root);
  const changed = [...stampsNow(locale, root)].filter(([id, stamp]) => kept.get(id) !== stamp);
  const isStale = ([id, stamp]: [string, string]): boolean =>
    kept.get(id)?.split(' ')[1] === stamp.split(' ')[1];
  return {
    stale: changed.filter(isStale).map(([id]) => id),
    unstamped: changed.filter((one) => !isStale(one)).map(([id]) => id),
  };
}

/** A stale translation keeps its old stamp, unless it is among those that are `stillRight`. */
export function stamp(locale: string, stillRight: string[], root = MESSAGES_FOLDER): void {
  const [kept, texts] = [keptStamps(locale, root), textsOf(locale, root)];
  const stale = freshnessOf(locale, root).stale.filter((id) => !stillRight.includes(id));
  const features = new Map<string, Record<string, string | undefined>>();
  for (const [id, now] of stampsNow(locale, root)) {
    const feature = texts.get(id)?.feature ?? '';
    const stamps = features.get(feature) ?? {};
    stamps[id] = stale.includes(id) ? kept.get(id) : now;
    features.set(feature, stamps);
  }
  const folder = join(root, locale, 'stamps');
  rmSync(folder, { recursive: true, force: true });
  for (const [feature, stamps] of features) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${feature}.json`), `${JSON.stringify(stamps, null, 2)}\n`);
  }
}
