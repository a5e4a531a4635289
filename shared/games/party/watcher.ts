import { pick, randomBelow, type Random } from '../../base/random';
import type { Roster } from '../../players/roster';
import { anyKey, anyWord, flip, isGoing, movesIn, type Watcher } from '../../watching';
import { wholeList } from '../../words/types';
import type { PartyAction } from './apply';
import type { LineUpChange } from './line-up';
import type { Match, PartySave } from './state';

/** The same two players, who may have swapped names. */
function anyRoster(dice: Random): Roster {
  const [first, second] = flip(dice) ? (['Kid', 'Mum'] as const) : (['Mum', 'Kid'] as const);
  return {
    currentId: 'kid',
    players: [
      { id: 'kid', name: first, avatar: '🦊', level: 'early' },
      { id: 'mum', name: second, avatar: '🐼' },
    ],
    removed: [],
  };
}

function anyChange(dice: Random): LineUpChange {
  return pick<LineUpChange>(
    [
      { type: 'nameSeat', seat: randomBelow(3, dice), typed: pick(['Cy', 'mum', ''], dice) },
      { type: 'togglePlayer', playerId: pick(['kid', 'mum'], dice) },
      { type: 'addSeat' },
      { type: 'removeSeat', seat: randomBelow(3, dice) },
    ],
    dice,
  );
}

function isUnfinished({ word, wordNumber, seats, rounds }: Match): boolean {
  return !word || isGoing(word) || wordNumber + 1 < seats.length * rounds;
}

/** Grows with every word, every guess and every point. */
function movesOf({ word, wordNumber, seats, together = 0 }: Match): number {
  const points = seats.reduce((sum, { score }) => sum + score, together);
  return 100 * wordNumber + (word ? 1 + movesIn(word) : 0) + points;
}

const party: Watcher<PartySave, PartyAction> = {
  anyAction: ({ matches, matchId }, dice) => {
    const roster = anyRoster(dice);
    const anyId = pick([null, ...matches.map(({ id }) => id)], dice);
    const options = { computerDraws: flip(dice), fairPlay: flip(dice), allTogether: dice() < 0.2 };
    return pick<PartyAction>(
      [
        ...Array(10).fill({ type: 'guess', key: anyKey(dice) }),
        { type: 'guessWord', typed: anyWord(dice).entry.word },
        { type: 'setWord', typed: 'cab', clue: '', language: 'en' },
        { type: 'deal', matchId: matchId ?? 'gone', drawn: anyWord(dice) },
        { type: 'start', roster, surprises: ['Ann', 'Ben', 'Di'], words: wholeList('hangman') },
        { type: 'chooseWords', choice: wholeList('french') },
        { type: 'setOptions', options },
        { type: 'seat', change: anyChange(dice), roster },
        flip(dice) ? { type: 'open', matchId: anyId } : { type: 'arrive', playerId: 'mum' },
        { type: dice() < 0.2 ? 'end' : 'showClue' },
        { type: 'nextWord' },
      ],
      dice,
    );
  },
  begun: ({ matches }) =>
    matches
      .filter(isUnfinished)
      .map((match) => ({ id: match.id, moves: movesOf(match), helped: false })),
  announced: ({ matchId }, { type }) => (matchId && type === 'end' ? [matchId] : []),
  // Everyone at the table sees a clue, so it helps nobody over another.
  helpShown: () => [],
};

export default { party };
