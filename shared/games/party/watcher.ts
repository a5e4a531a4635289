import { pick, randomBelow, type Random } from '../../base/random';
import { LEVELS, type Roster } from '../../players/roster';
import { anyKey, anyWord, flip, isGoing, movesIn, type Watcher } from '../../watching';
import { wholeList } from '../../words/types';
import type { PartyAction } from './apply';
import type { LineUpChange } from './line-up';
import { PLAYS, type Match, type PartySave } from './state';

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
      { type: 'levelGuest', seat: randomBelow(3, dice), level: pick(LEVELS, dice) },
      { type: 'addSeat' },
      { type: 'removeSeat', seat: randomBelow(3, dice) },
    ],
    dice,
  );
}

function isUnfinished({ word, number, place, seats, rounds, plays }: Match): boolean {
  const numbers = seats.length > 4 ? 2 : 1;
  const round = { words: seats.length, numbers, both: seats.length + numbers }[plays];
  const isOpen = number
    ? !number.guesses.includes(number.secret) && number.guesses.length < 10
    : !word || isGoing(word);
  return isOpen || place + 1 < round * rounds;
}

/** Grows with every word and number, every guess and every point. */
function movesOf({ word, number, place, seats, together = 0 }: Match): number {
  const points = seats.reduce((sum, { score }) => sum + score, together);
  return 100 * place + (word ? 1 + movesIn(word) : 0) + (number?.guesses.length ?? 0) + points;
}

const party: Watcher<PartySave, PartyAction> = {
  anyAction: ({ matches, matchId }, dice) => {
    const roster = anyRoster(dice);
    const anyId = pick([null, ...matches.map(({ id }) => id)], dice);
    const number = matches.find(({ id }) => id === matchId)?.number;
    const numbers = ['123', '4567', '11', number?.secret ?? '', ...(number?.offered ?? [])];
    const options = {
      plays: pick(PLAYS, dice),
      numberGame: dice() < 0.2 ? ('guess-it' as const) : ('bagels' as const),
      computerDraws: flip(dice),
      fairPlay: flip(dice),
      allTogether: dice() < 0.2,
    };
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
        ...Array(4).fill({ type: 'guessNumber', typed: pick(numbers, dice) }),
        { type: 'moveOn' },
        { type: 'again', roster },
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
