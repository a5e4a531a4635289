// Plays whole matches through the party's own `apply`, with the built-in words.
import { join } from 'node:path';
import { readBuiltIn } from '../../electron/lists/built-in';
import { drawFrom, type OpenList } from '../../electron/lists/draw';
import { alphabetFor, PackedList } from '../../electron/lists/packed-list';
import { seededRandom, shuffled, type Random } from '../../shared/base/random';
import type { Result } from '../../shared/base/result';
import {
  applyParty,
  emptyPartySave,
  type PartyAction,
  type PartyNews,
  type PartyOptions,
} from '../../shared/games/party/apply';
import { nextWordFrom } from '../../shared/games/party/drawing';
import { isEarlyReadersTurn } from '../../shared/games/party/fair-play';
import { isOver, leaders, outcomeOf } from '../../shared/games/party/match';
import { openMatch } from '../../shared/games/party/matches';
import { rowsOf } from '../../shared/games/party/number-turns';
import type { Match, PartySave } from '../../shared/games/party/state';
import { guestRoster } from '../../shared/players/roster';
import { BUILT_IN_LISTS } from '../../shared/words/built-in';
import { wholeList } from '../../shared/words/types';
import { ROOT } from '../setup/commands.mjs';
import { Mind, type Entrant } from './players';

/** For each entrant, in the order given. A tie is a win shared out. */
export type Figures = { wins: number; points: number }[];

export function isFairShare({ wins }: Figures[number]): boolean {
  return wins >= 0.2 && wins <= 0.45;
}

const WORDS = wholeList('hangman');

function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.problem.id);
  return result.value;
}

async function americanLists(): Promise<OpenList[]> {
  const lists = BUILT_IN_LISTS.filter(({ locale }) => locale === 'en-US').map(async (list) => {
    const { packed } = valueOf(await readBuiltIn(join(ROOT, 'resources/lists'), list));
    const words = await PackedList.open(packed);
    return { id: list.id, name: '', words, alphabet: valueOf(alphabetFor(words.contents, false)) };
  });
  return Promise.all(lists);
}

class Table {
  #save: PartySave;

  constructor(
    private readonly seated: Entrant[],
    options: PartyOptions,
    private readonly lists: OpenList[],
    private readonly random: Random,
  ) {
    const lineUp = seated.map(({ level }, seat) => ({ playerId: null, name: `${seat}`, level }));
    this.#save = { ...emptyPartySave(), computerDraws: true, ...options, lineUp };
  }

  playMatch(): Match {
    this.#play({ type: 'start', roster: guestRoster('host'), surprises: [], words: WORDS });
    while (!isOver(this.#match)) {
      this.#play(this.#nextSecret());
      this.#playSecret();
    }
    return this.#match;
  }

  get #match(): Match {
    const match = openMatch(this.#save);
    if (!match) throw new Error('No match is open.');
    return match;
  }

  #play(action: PartyAction): PartyNews | undefined {
    const { save, problem, news } = applyParty(this.#save, action, this.random);
    if (problem) throw new Error(`${action.type} was refused: ${problem.id}`);
    this.#save = save;
    return news;
  }

  #nextSecret(): PartyAction {
    const [choice] = nextWordFrom(this.#match, WORDS);
    const list = this.lists.find(({ id }) => id === choice?.listId);
    if (!choice || !list) return { type: 'moveOn' };
    const { drawn } = valueOf(drawFrom(list, choice, undefined, this.random));
    return { type: 'deal', matchId: this.#match.id, drawn };
  }

  #playSecret(): void {
    const minds = this.seated.map(({ skills }) => new Mind(skills, this.random));
    // There is one screen, so the picture that an Early reader is shown is seen by all.
    let wasPictured = false;
    let news: PartyNews | undefined;
    for (let match = this.#match; outcomeOf(match) === 'playing'; match = this.#match) {
      const [{ word, number }, mind] = [match, minds[match.turn]];
      const shown = news?.kind === 'handedBack' ? news.mismatch.row : undefined;
      wasPictured ||= isEarlyReadersTurn(match) && word?.drawn.entry.picture !== undefined;
      if (mind && word) this.#play(mind.atWord(match, word, wasPictured));
      if (mind && number) news = this.#play(mind.atNumber(match, number, rowsOf(number), shown));
    }
  }
}

/** Match N has seed N, and the entrants sit in a new order for each. */
export async function simulate(
  entrants: Entrant[],
  options: PartyOptions,
  matches: number,
): Promise<Figures> {
  const lists = await americanLists();
  const totals = entrants.map((entrant) => ({ ...entrant, wins: 0, points: 0 }));
  for (let seed = 0; seed < matches; seed++) {
    const random = seededRandom(seed);
    const seated = shuffled(totals, random);
    const match = new Table(seated, options, lists, random).playMatch();
    const winners = leaders(match);
    for (const [place, total] of seated.entries()) {
      const seat = match.seats[place];
      total.points += seat?.score ?? 0;
      if (seat && winners.includes(seat)) total.wins += 1 / winners.length;
    }
  }
  return totals.map(({ wins, points }) => ({ wins: wins / matches, points: points / matches }));
}
