import { drafted, refused, saved, type Step } from '../../base/game';
import { randomId, type Random } from '../../base/random';
import { notesOf, type Fact } from '../../coach/fact';
import { ideasIn, type Skill } from '../../coach/skill';
import { findContradiction, type Mismatch } from '../../numbers/check';
import { applyToNotes, type NoteAction } from '../../numbers/notes';
import { readSecret } from '../../numbers/rules';
import {
  highestUnlocked,
  isOpened,
  MOST_STARS,
  rowsOfSafe,
  safeAt,
  SAFES_TO_UNLOCK,
  standingAt,
  starsOf,
} from './ladder';
import { levelAt } from './levels';
import { explainSafe, makeSafe } from './make';
import type { SafePlay, SafeRecord, SafesSave } from './state';

export type SafeMove =
  | { type: 'type'; draft: string }
  | { type: 'try' }
  /** `isMidway` while a case is still being walked through, and its facts have yet to be said. */
  | { type: 'takeHint'; facts: readonly Fact[]; isMidway?: boolean }
  | NoteAction;

/** `begin` makes a new safe, unless that level has one still shut. */
export type SafesAction = ({ type: 'begin' } | SafeMove) & { level: number };

export type SafesNews =
  | { kind: 'opened'; unlocked: number | null; endsLevel: boolean }
  | { kind: 'ruledOut'; guess: string; mismatch: Mismatch };

type SafesStep = Step<SafesSave, SafeRecord, SafesNews>;

function replacing<T extends { level: number }>(all: T[], one: T): T[] {
  return [one, ...all.filter(({ level }) => level !== one.level)];
}

function withSafe(save: SafesSave, safe: SafePlay): SafesSave {
  return { ...save, safes: replacing(save.safes, safe) };
}

function begin(save: SafesSave, level: number, random: Random): SafesSave {
  // Skipping ahead has to be earned, so a locked level has no guide.
  const isGuided =
    levelAt(level).idea !== 'everything' &&
    !standingAt(save, level).wasGuided &&
    level <= highestUnlocked(save);
  return withSafe(save, {
    ...makeSafe(level, random),
    id: randomId(random),
    isGuided,
    tries: [],
    hints: 0,
    told: [],
    draft: '',
    notes: [],
  });
}

/** Only the last try fitted the rows. It shows the safe's ideas if it was also the first, and unaided. */
function skillAt(safe: SafePlay): Skill {
  const isUnaided = !safe.isGuided && starsOf(safe) === MOST_STARS;
  const steps = isUnaided ? explainSafe(levelAt(safe.level), rowsOfSafe(safe), safe.secret) : [];
  return { judged: safe.tries.length, fitted: 1, ideas: ideasIn(steps) };
}

function open(save: SafesSave, safe: SafePlay): SafesStep {
  const [{ id, level, tries, hints }, stars] = [safe, starsOf(safe)];
  const before = standingAt(save, level);
  const standing = {
    level,
    opened: before.opened + 1,
    stars: before.stars + stars,
    wasGuided: before.wasGuided || safe.isGuided,
  };
  const next = { ...withSafe(save, safe), standings: replacing(save.standings, standing) };
  const highest = highestUnlocked(next);
  const endsLevel = standing.opened === SAFES_TO_UNLOCK;
  const result = { tries: tries.length, hints, stars, endsLevel, skill: skillAt(safe) };
  return {
    save: next,
    finished: [{ kind: 'safe', game: 'safes', id, level, ...result }],
    news: { kind: 'opened', unlocked: highest > highestUnlocked(save) ? highest : null, endsLevel },
  };
}

function tryDraft(save: SafesSave, safe: SafePlay): SafesStep {
  const read = readSecret(safe.draft, levelAt(safe.level).shape);
  if (!read.ok) return refused(save, read.problem);
  const guess = read.value;
  const tried = { ...safe, draft: '', tries: [...new Set([...safe.tries, guess])] };
  const mismatch = findContradiction(rowsOfSafe(safe), guess);
  if (!mismatch) return open(save, tried);
  return { ...saved(withSafe(save, tried)), news: { kind: 'ruledOut', guess, mismatch } };
}

/** A hint costs only if it tells something for the first time. A guide's are free, and go into the notes. */
function afterHint(safe: SafePlay, facts: readonly Fact[], isMidway = false): SafePlay {
  if (safe.isGuided) {
    if (isMidway) return safe;
    const notes = applyToNotes(safe.notes, { type: 'addNotes', notes: facts.flatMap(notesOf) });
    return { ...safe, notes };
  }
  const news = facts.map(nameOfFact).filter((name) => !safe.told.includes(name));
  return news.length > 0 ? { ...safe, hints: safe.hints + 1, told: [...safe.told, ...news] } : safe;
}

function nameOfFact({ kind, digit, place, times }: Fact): string {
  return [digit, kind, place ?? times ?? []].flat().join(' ');
}

/** The digit that a hint has put in this place, so that a child need not keep it in mind. */
export function toldAt({ told, secret }: SafePlay, place: number): string | undefined {
  const digit = secret.charAt(place);
  return told.includes(nameOfFact({ kind: 'in-place', digit, place })) ? digit : undefined;
}

export function applySafes(save: SafesSave, action: SafesAction, random: Random): SafesStep {
  const safe = safeAt(save, action.level);
  if (!safe || isOpened(safe))
    return saved(action.type === 'begin' ? begin(save, action.level, random) : save);
  switch (action.type) {
    case 'begin':
      return saved(save);
    case 'type':
      return drafted(withSafe(save, { ...safe, draft: action.draft }));
    case 'try':
      return tryDraft(save, safe);
    case 'takeHint':
      return saved(withSafe(save, afterHint(safe, action.facts, action.isMidway)));
    default:
      return saved(withSafe(save, { ...safe, notes: applyToNotes(safe.notes, action) }));
  }
}
