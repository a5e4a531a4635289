import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Saves } from '../../shared/family/saves';
import type { Guesswork } from '../support/app';
import { GAMES, positionOf, type Game, type Move, type Score } from './moves';

const PLACES = 10;
const GAME_IDS = Object.keys(GAMES) as Game[];

/** What the app must still have, worked out from the moves made and not from its own records. */
export class Ledger {
  readonly finished: { game: Game; id: string }[] = [];
  readonly scores: Score[] = [];
  moves = 0;
  /** Made, but not yet seen to be saved. */
  inFlight: Move | undefined;
  /** The games before each key typed since the last move that was not a draft. */
  #beforeDrafts: Saves[] = [];

  constructor(public saves: Saves) {}

  get topTen(): Score[] {
    return this.scores.toSorted((a, b) => b.tried - a.tried).slice(0, PLACES);
  }

  get wordsToBeat(): number {
    return this.topTen[PLACES - 1]?.tried ?? 0;
  }

  /** Accepts the games as they were, or one move on. Says whether the move in flight was made. */
  advance(saves: Saves): boolean {
    const move = this.inFlight;
    const moved = GAME_IDS.filter((id) => positionOf(saves, id) !== positionOf(this.saves, id));
    for (const id of moved) {
      const [was, is] = [positionOf(this.saves, id), positionOf(saves, id)];
      assert(id === move?.game && move.leadsTo.test(is), `${id} went from "${was}" to "${is}".`);
    }
    const before = this.saves;
    this.saves = saves;
    if (!move || moved.length === 0) return false;
    this.#beforeDrafts = move.isDraft ? [...this.#beforeDrafts, before] : [];
    if (move.finishes) this.finished.push({ game: move.game, id: move.finishes });
    if (move.score) this.scores.push(move.score);
    this.moves += 1;
    this.inFlight = undefined;
    return true;
  }

  /** The same, except that the last keys of an answer which was still being typed may be missing. */
  advanceAfterKill(saves: Saves): boolean {
    const isFound = (earlier: Saves): boolean =>
      GAME_IDS.every((id) => positionOf(earlier, id) === positionOf(saves, id));
    this.saves = this.#beforeDrafts.find(isFound) ?? this.saves;
    const wasMade = this.advance(saves);
    this.#beforeDrafts = [];
    return wasMade;
  }

  /** Checks the lines in the file as well as what the app shows, since reading drops repeats. */
  async audit({ page, dataFolder }: Guesswork, playerId: string): Promise<void> {
    const path = join(dataFolder, 'players', playerId, 'history.jsonl');
    const lines = existsSync(path) ? readFileSync(path, 'utf8').trimEnd().split('\n').slice(1) : [];
    assert.deepEqual(
      lines.map((line) => JSON.parse(line).played.id),
      this.finished.map(({ id }) => id),
      'The history does not hold each finished game once.',
    );
    for (const game of GAME_IDS) {
      const { played } = await page.evaluate((of) => window.guesswork.ask('progress', of), {
        playerId,
        game,
      });
      const finished = this.finished.filter((other) => other.game === game).length;
      assert.equal(played, finished, `Progress shows ${played} of ${finished} ${game} games.`);
    }
    const { entries } = await page.evaluate(() =>
      window.guesswork.ask('topTen', { edition: 'hangman' }),
    );
    assert.deepEqual(
      entries.map(({ id, tried, solved }) => ({ id, tried, solved })),
      this.topTen,
      'The Top Ten does not hold each entry once.',
    );
    const notices = await page.getByRole('complementary', { name: 'Notices' }).allInnerTexts();
    assert.deepEqual(notices, [], `The app opened with a notice: ${notices.join(' ')}`);
  }
}
