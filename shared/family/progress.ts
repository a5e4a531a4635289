import { GAME_IDS, type GameId } from '../games';
import { rulesText } from '../numbers/answers';
import type { DrawnWord } from '../words/types';
import type { HistoryEntry, NumberRecord, Played } from './records';

const RECENT_GAMES = 8;

/** A line of history, in terms that every game shares. */
export interface Attempt {
  at: string;
  game: GameId;
  /** The word, or the settings of a number game. */
  subject: string;
  won: boolean;
  /** Guesses in a number game, misses in a word game. */
  effort: number | null;
  helped: boolean;
  /** Why it is kept out of the records altogether. */
  unranked: 'set by a person' | 'replayed' | 'practice' | null;
}

export interface GameProgress {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  /** The fewest guesses for each setting of a number game. */
  fewest: Record<string, number>;
  /** How many wins took each effort. */
  efforts: Record<number, number>;
  recent: Attempt[];
}

export interface MissedWord {
  word: string;
  times: number;
}

/** Adds up one player's history, a line at a time. */
export class Progress {
  readonly #games = new Map<GameId, GameProgress>();
  readonly #puzzles = new Map<string, NumberRecord>();
  readonly #missed = new Map(GAME_IDS.map((game) => [game, new Map<string, number>()]));
  readonly #toPractise = new Map(GAME_IDS.map((game) => [game, new Map<string, DrawnWord>()]));

  constructor(private readonly playerId: string) {}

  add({ at, played }: HistoryEntry): void {
    const attempt = { at, ...this.#describe(played) };
    if (played.kind === 'number' && played.code && !this.#puzzles.has(played.code)) {
      this.#puzzles.set(played.code, played);
    }
    if (played.kind === 'number' && played.outcome === 'left') return;
    if (played.kind === 'word') this.#noteWord(played.edition, played.word, played.toPractise);
    this.#games.set(attempt.game, tally(this.of(attempt.game), attempt, played.kind === 'number'));
  }

  of(game: GameId): GameProgress {
    const empty = {
      played: 0,
      won: 0,
      streak: 0,
      bestStreak: 0,
      fewest: {},
      efforts: {},
      recent: [],
    };
    return this.#games.get(game) ?? empty;
  }

  /** The player's first go at a puzzle. Later ones are replays. */
  firstTry(code: string): NumberRecord | null {
    return this.#puzzles.get(code) ?? null;
  }

  mostMissed(game: GameId, limit: number): MissedWord[] {
    const words = [...(this.#missed.get(game) ?? [])].map(([word, times]) => ({ word, times }));
    return words.sort((a, b) => b.times - a.times).slice(0, limit);
  }

  /** Words missed and not solved since, the longest waiting first. */
  toPractise(game: GameId): DrawnWord[] {
    return [...(this.#toPractise.get(game)?.values() ?? [])];
  }

  #noteWord(game: GameId, word: string, missed: DrawnWord | null): void {
    this.#toPractise.get(game)?.delete(word);
    if (!missed) return;
    this.#toPractise.get(game)?.set(word, missed);
    const times = this.#missed.get(game);
    times?.set(word, (times.get(word) ?? 0) + 1);
  }

  #describe(played: Played): Omit<Attempt, 'at'> {
    if (played.kind === 'match') {
      const won = played.winnerIds.includes(this.playerId);
      return { game: 'party', subject: 'Match', won, effort: null, helped: false, unranked: null };
    }
    const { helped } = played;
    if (played.kind === 'word') {
      const { edition: game, word: subject, misses: effort } = played;
      const unranked = played.practice ? 'practice' : null;
      return { game, subject, won: played.toPractise === null, effort, helped, unranked };
    }
    const isReplay = played.origin === 'puzzle' && this.#puzzles.has(played.code ?? '');
    const replayed = isReplay ? 'replayed' : null;
    return {
      game: played.rules.game,
      subject: rulesText(played.rules),
      won: played.outcome === 'won',
      effort: played.guesses,
      helped,
      unranked: played.origin === 'person' ? 'set by a person' : replayed,
    };
  }
}

function tally(before: GameProgress, attempt: Attempt, isNumberGame: boolean): GameProgress {
  const { won, effort, subject } = attempt;
  const after = {
    ...before,
    played: before.played + 1,
    won: before.won + Number(won),
    recent: [attempt, ...before.recent].slice(0, RECENT_GAMES),
  };
  if (won && effort !== null) {
    after.efforts = { ...before.efforts, [effort]: (before.efforts[effort] ?? 0) + 1 };
  }
  if (attempt.unranked) return after;
  // Help cannot earn a record, and neither can it save a streak from a loss.
  if (!won) return { ...after, streak: 0 };
  if (attempt.helped && isNumberGame) return after;
  after.streak += 1;
  after.bestStreak = Math.max(before.bestStreak, after.streak);
  if (isNumberGame && effort !== null) {
    after.fewest = {
      ...before.fewest,
      [subject]: Math.min(before.fewest[subject] ?? effort, effort),
    };
  }
  return after;
}
