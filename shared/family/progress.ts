import type { Attempt } from '../base/game';
import type { Solved } from '../words/album';
import type { WordAttempt } from '../words/word-game';
import { GAMES, type GameId, type PlayedOf } from './games';
import { MissedWords } from './missed-words';
import type { Played } from './records';

const RECENT_WINS = 8;

export interface GameProgress {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  /** The best unaided win for each setting, by the setting's id. */
  best: Record<string, Attempt>;
  /** How many wins took each effort. */
  efforts: Record<number, number>;
  /** The latest wins. */
  recent: Attempt[];
}

export const NOTHING_PLAYED: GameProgress = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  best: {},
  efforts: {},
  recent: [],
};

function attemptOf<Id extends GameId>(
  game: Id,
  played: PlayedOf<Id>,
  playerId: string,
): WordAttempt {
  return GAMES[game].attemptOf(played, playerId);
}

/** Adds up one player's history, a line at a time. */
export class Progress {
  readonly #games = new Map<GameId, GameProgress>();
  readonly #firstTries = new Map<string, Attempt>();
  readonly #solved = new Map<string, Solved>();
  readonly #missed = new Map<GameId, MissedWords>();

  constructor(private readonly playerId: string) {}

  add(played: Played): void {
    const attempt = this.#notePuzzle(attemptOf(played.game, played, this.playerId));
    if (attempt.solved) this.#solved.set(JSON.stringify(attempt.solved), attempt.solved);
    if (attempt.outcome === 'left' || attempt.unranked === 'replayed') return;
    if (attempt.word) this.missedIn(played.game).add(attempt.word.text, attempt.word.missed);
    this.#games.set(played.game, tally(this.of(played.game), attempt));
  }

  of(game: GameId): GameProgress {
    return this.#games.get(game) ?? NOTHING_PLAYED;
  }

  /** The player's first go at a puzzle. Later ones are replays. */
  firstTry(code: string): Attempt | null {
    return this.#firstTries.get(code) ?? null;
  }

  get solved(): Solved[] {
    return [...this.#solved.values()];
  }

  missedIn(game: GameId): MissedWords {
    const missed = this.#missed.get(game) ?? new MissedWords();
    this.#missed.set(game, missed);
    return missed;
  }

  #notePuzzle(attempt: WordAttempt): WordAttempt {
    const { puzzle } = attempt;
    if (!puzzle) return attempt;
    if (!this.#firstTries.has(puzzle.code)) this.#firstTries.set(puzzle.code, attempt);
    else if (puzzle.isChosen) return { ...attempt, unranked: 'replayed' };
    return attempt;
  }
}

function tally(before: GameProgress, attempt: Attempt): GameProgress {
  const { outcome, effort, setting } = attempt;
  const won = outcome === 'won';
  const after = {
    ...before,
    played: before.played + 1,
    won: before.won + Number(won),
    recent: won ? [attempt, ...before.recent].slice(0, RECENT_WINS) : before.recent,
  };
  if (won && effort !== null) {
    after.efforts = { ...before.efforts, [effort]: (before.efforts[effort] ?? 0) + 1 };
  }
  if (attempt.unranked) return after;
  // Help cannot earn a record, and neither can it save a streak from a loss.
  if (!won) return { ...after, streak: 0 };
  if (attempt.helped && setting) return after;
  after.streak += 1;
  after.bestStreak = Math.max(before.bestStreak, after.streak);
  if (setting && effort !== null && effort < (before.best[setting]?.effort ?? Infinity)) {
    after.best = { ...before.best, [setting]: attempt };
  }
  return after;
}
