// Adds up the skill that a player's number games and safes have recorded.
import { STEP_KINDS, type StepKind } from '../coach/reasoning/step';
import type { GameId } from './games';
import type { HistoryEntry } from './records';

const WEEKS_SHOWN = 6;

interface Week {
  /** Its Monday, where the player is. */
  start: Date;
  judged: number;
  fitted: number;
}

export interface SkillSoFar {
  /** The latest weeks that had a guess to judge, the earliest first. */
  weeks: Week[];
  /** Each idea that was used without help, and in how many games. */
  ideas: { idea: StepKind; games: number }[];
}

function mondayOf(day: Date): Date {
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() - ((day.getDay() + 6) % 7));
}

export function skillIn(history: readonly HistoryEntry[], game: GameId): SkillSoFar {
  const weeks = new Map<number, Week>();
  const games = new Map<StepKind, number>();
  const codes = new Set<string | null>();
  for (const { at, played } of history) {
    if (played.game !== game || (played.kind !== 'number' && played.kind !== 'safe')) continue;
    if (played.kind === 'number') {
      // Whoever replays a puzzle may know its secret.
      if (played.origin === 'puzzle' && codes.has(played.code)) continue;
      codes.add(played.code);
    }
    const { skill } = played;
    if (!skill?.judged) continue;
    const start = mondayOf(new Date(at));
    const { judged = 0, fitted = 0 } = weeks.get(start.getTime()) ?? {};
    weeks.set(start.getTime(), {
      start,
      judged: judged + skill.judged,
      fitted: fitted + skill.fitted,
    });
    for (const idea of skill.ideas) games.set(idea, (games.get(idea) ?? 0) + 1);
  }
  return {
    weeks: [...weeks.values()]
      .sort((a, b) => a.start.getTime() - b.start.getTime())
      .slice(-WEEKS_SHOWN),
    ideas: STEP_KINDS.map((idea) => ({ idea, games: games.get(idea) ?? 0 })).filter(
      ({ games }) => games > 0,
    ),
  };
}
