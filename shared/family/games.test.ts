import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import type { Step } from '../base/game';
import { pick, seededRandom, type Random } from '../base/random';
import { hiddenKeys, type FirstWordsAction } from '../games/first-words/apply';
import type { FirstWordsSave } from '../games/first-words/state';
import type { HangmanAction } from '../games/hangman/apply';
import type { HangmanGame, HangmanSave } from '../games/hangman/state';
import type { NumberAction, NumberNews } from '../games/numbers/actions';
import { outcomeOf } from '../games/numbers/game';
import { isReverseOver } from '../games/numbers/reverse';
import type { NumberSave } from '../games/numbers/state';
import type { PartyAction } from '../games/party/apply';
import { isOver } from '../games/party/match';
import type { PartySave } from '../games/party/state';
import type { SafesAction } from '../games/safes/apply';
import { isOpened, safeAt } from '../games/safes/ladder';
import type { SafesSave } from '../games/safes/state';
import type { SpellingAction } from '../games/spelling/apply';
import type { SpellingSave } from '../games/spelling/state';
import { spellingWord } from '../games/spelling/testing';
import { possibleScores } from '../numbers/possible-scores';
import { ALL_RULES, CLASSIC_RULES, drawSecret } from '../numbers/rules';
import { drawn, expectToSurviveSaving, frozen } from '../testing';
import { wholeList } from '../words/types';
import { missCount, wordOutcome, type WordPlay } from '../words/word-play';
import { GAME_IDS, GAMES, type ActionOf, type GameId, type SaveOf } from './games';
import { FinishedSchema, type Finished } from './records';

/** A game, or a word, that has a move in it and is not over. */
interface Begun {
  id: string;
  moves: number;
  helped: boolean;
}

/** What a watcher can tell of a game, written apart from its rules. */
interface Watcher<Save, Action> {
  anyAction(save: Save, dice: Random): Action;
  begun(save: Save): Begun[];
  /** The ids that may go without a record, because the player saw or chose their end. */
  announced(save: Save, action: Action): string[];
  /** The ids for which this step put help on the screen. */
  helpShown(before: Save, action: Action, step: Step<Save, unknown, unknown>): string[];
}

const flip = (dice: Random) => dice() < 0.5;
const anyWord = (dice: Random) => drawn(pick(['cab', 'ace', 'bead'], dice));
const anyKey = (dice: Random) => pick([...'ABCDEZZZ'], dice);
const isGoing = (word?: WordPlay | null) => !!word && wordOutcome(word) === 'playing';
const movesIn = (word: WordPlay) => word.found.length + missCount(word);

const numbers: Watcher<NumberSave, NumberAction> = {
  anyAction({ game, waiting, rules: own }, dice) {
    const rules = pick(
      ALL_RULES.filter((one) => one.game === own.game),
      dice,
    );
    const number = drawSecret(game?.rules ?? rules, dice);
    const id = pick([...waiting, { id: 'none' }], dice).id;
    const isTyped = game?.kind === 'guessing' && game.draft !== '';
    const enter: NumberAction = isTyped
      ? { type: 'guess', anyway: flip(dice) }
      : { type: 'type', draft: dice() < 0.2 ? (game?.secret ?? '') : number };
    const answer: NumberAction = {
      type: 'answer',
      row: { guess: number, score: pick(possibleScores(game?.rules ?? rules), dice) },
    };
    const action = pick<NumberAction>(
      [
        ...Array(12).fill(game?.kind === 'reverse' ? answer : enter),
        ...(
          [
            'arrive',
            'newGame',
            'takeRunRules',
            'guessYours',
            'letMeGuess',
            'takeHint',
            'giveUp',
            'undoAnswer',
          ] as const
        ).map((type) => ({ type })),
        { type: 'changeRules', rules },
        {
          type: 'playPuzzle',
          puzzle: { rules: CLASSIC_RULES[own.game], seed: pick([1, 2], dice) },
        },
        { type: 'setSecret', typed: drawSecret(own, dice) },
        { type: 'tellSecret', typed: number },
        { type: 'note', digit: '7', place: null },
        { type: 'goBack', id },
        { type: 'goBack', id },
        { type: 'forget', id },
        { type: 'setOptions', options: { beginnerHelp: flip(dice), checkGuess: flip(dice) } },
      ],
      dice,
    );
    return dice() < 0.2 ? { ...action, runRules: rules } : action;
  },
  begun: ({ game, waiting }) =>
    [game ?? [], waiting].flat().flatMap((one) => {
      const [moves, helped, isOver] =
        one.kind === 'reverse'
          ? [one.rows.length, false, isReverseOver(one)]
          : [one.guesses.length, one.helped, outcomeOf(one) !== 'playing'];
      return !isOver && (moves > 0 || helped) ? { id: one.id, moves, helped } : [];
    }),
  announced({ game }, action) {
    if (action.type === 'forget') return [action.id];
    const isOwnMove = ['answer', 'undoAnswer', 'tellSecret'].includes(action.type);
    return game?.kind === 'reverse' && isOwnMove ? [game.id] : [];
  },
  helpShown({ game: before }, action, { save: { game, options }, news }) {
    if (game?.kind !== 'guessing') return [];
    const wasPlaying = before?.kind === 'guessing' && outcomeOf(before) === 'playing';
    const showsMarks =
      options.beginnerHelp && game.guesses.length > 0 && outcomeOf(game) === 'playing';
    const wasDoubted = (news as NumberNews | undefined)?.kind === 'doubted';
    return showsMarks || wasDoubted || (action.type === 'takeHint' && wasPlaying) ? [game.id] : [];
  },
};

const wordId = (game: HangmanGame) => `${game.id}-${game.tried.length + 1}`;

const hangman: Watcher<HangmanSave, HangmanAction> = {
  anyAction(save, dice) {
    const track = pick(['game', 'game', 'practice'] as const, dice);
    return pick<HangmanAction>(
      [
        ...Array(10).fill({ type: 'guess', track, key: anyKey(dice) }),
        ...(['showLetter', 'showClue', 'hearWord', 'end'] as const).map((type) => ({
          type,
          track,
        })),
        ...(['start', 'nextWord', 'nextWord'] as const).map((type) => ({
          type,
          track,
          drawn: anyWord(dice),
        })),
        { type: 'chooseWords', choice: wholeList('french') },
        { type: 'setOptions', options: { forgiveRepeats: !save.forgiveRepeats } },
      ],
      dice,
    );
  },
  begun: ({ game, practice }) => [
    ...(game?.tried.length ? [{ id: game.id, moves: game.tried.length, helped: game.helped }] : []),
    ...[game, practice].flatMap((one) =>
      one && isGoing(one.word) && movesIn(one.word) > 0
        ? { id: wordId(one), moves: movesIn(one.word), helped: one.word.helped }
        : [],
    ),
  ],
  // A word that has come round again is let go without counting as missed.
  announced: (save, action) => {
    const game = (action.type === 'end' || action.type === 'start') && save[action.track];
    return game && game.tried.some(({ word }) => word === game.word.drawn.entry.word)
      ? [wordId(game)]
      : [];
  },
  helpShown(before, action, { problem }) {
    const game =
      (action.type === 'showLetter' || action.type === 'hearWord') && before[action.track];
    return game && isGoing(game.word) && !problem ? [wordId(game)] : [];
  },
};

const party: Watcher<PartySave, PartyAction> = {
  anyAction: (_, dice) =>
    pick<PartyAction>(
      [
        ...Array(10).fill({ type: 'guess', key: anyKey(dice) }),
        { type: 'guessWord', typed: anyWord(dice).entry.word },
        { type: 'setWord', typed: 'cab', clue: '', language: 'en' },
        { type: 'deal', drawn: anyWord(dice) },
        { type: 'start', family: [], surprises: ['Ann', 'Ben'], words: wholeList('hangman') },
        { type: 'chooseWords', choice: wholeList('french') },
        { type: 'setOptions', options: { computerDraws: flip(dice), lineUp: ['Cy', ''] } },
        { type: dice() < 0.2 ? 'end' : 'showClue' },
        { type: 'nextWord' },
      ],
      dice,
    ),
  begun: ({ match }) =>
    match && !isOver(match)
      ? [
          {
            id: match.id,
            moves: 100 * match.wordNumber + (match.word ? movesIn(match.word) : 0),
            helped: false,
          },
        ]
      : [],
  announced: ({ match }, { type }) => (match && type === 'end' ? [match.id] : []),
  helpShown: () => [],
};

const spelling: Watcher<SpellingSave, SpellingAction> = {
  anyAction(_, dice) {
    const mode = pick(['practice', 'practice', 'test'] as const, dice);
    const words = ['cab', 'ace', 'bead'];
    return pick<SpellingAction>(
      [
        ...Array(4).fill({ type: 'type', mode, draft: pick(words, dice) }),
        ...Array(4).fill({ type: 'check', mode, day: '2026-03-01', isPass: flip(dice) }),
        ...(['cover', 'cover', 'next', 'next', 'lookAgain'] as const).map((type) => ({
          type,
          mode,
        })),
        ...Array(2).fill({
          type: 'start',
          mode,
          words: words.map((word) => spellingWord(word)),
          keys: [],
        }),
        { type: 'deal', words: words.map((word) => drawn(word)) },
        ...Array(3).fill({ type: 'guess', key: anyKey(dice) }),
        dice() < 0.3
          ? { type: 'chooseWords', choice: wholeList(pick(['french', 'german'], dice)) }
          : { type: 'showClue' },
      ],
      dice,
    );
  },
  begun: ({ practice, test }) =>
    [practice, test].flatMap((round) =>
      round?.queue.length && round.tries.length
        ? { id: round.id, moves: round.tries.length, helped: false }
        : [],
    ),
  // New words end the old rounds, and a round's last word ends it on a summary.
  announced: ({ practice, test }, action) =>
    [practice, test].flatMap((round) =>
      round && (action.type === 'chooseWords' || round.queue.length === 1) ? round.id : [],
    ),
  helpShown: () => [],
};

const firstWords: Watcher<FirstWordsSave, FirstWordsAction> = {
  anyAction: (_, dice) =>
    pick<FirstWordsAction>(
      [
        ...Array(6).fill({ type: 'guess', key: anyKey(dice) }),
        { type: 'next' },
        { type: 'start', steps: [[drawn('cab'), drawn('ace')]], earned: [] },
      ],
      dice,
    ),
  begun: ({ round }) =>
    round && round.place < round.words.length
      ? [
          {
            id: round.id,
            moves: 100 * round.place + round.found.length + round.gone.length,
            helped: false,
          },
        ]
      : [],
  announced: ({ round }, { type }) =>
    round && type === 'next' && hiddenKeys(round).length === 0 ? [round.id] : [],
  helpShown: () => [],
};

const safes: Watcher<SafesSave, SafesAction> = {
  anyAction(save, dice) {
    const level = pick([1, 2], dice);
    return pick<SafesAction>(
      [
        { type: 'begin', level },
        ...Array(2).fill({
          type: 'type',
          level,
          draft: pick([safeAt(save, level)?.secret ?? '', '42', '31', '7'], dice),
        }),
        ...Array(2).fill({ type: 'try', level }),
        { type: 'takeHint', level, facts: [{ kind: 'absent', digit: '1' }] },
        { type: 'note', level, digit: '1', place: null },
      ],
      dice,
    );
  },
  begun: ({ safes }) =>
    safes
      .filter((safe) => !isOpened(safe))
      .map(({ id, tries, hints }) => ({ id, moves: tries.length, helped: hints > 0 })),
  announced: () => [],
  helpShown: () => [],
};

const WATCHERS: { [Id in GameId]: Watcher<SaveOf<Id>, ActionOf<Id>> } = {
  'guess-it': numbers,
  bagels: numbers,
  hangman,
  children: hangman,
  party,
  spelling,
  safes,
  'first-words': firstWords,
};

/** Checks every step of a run of random actions, and gives the records that it made. */
function playAtRandom<Id extends GameId>(id: Id, seed: number) {
  const [game, watcher, dice] = [GAMES[id], WATCHERS[id], seededRandom(seed)];
  const helped = new Set<string>();
  const records: Finished[] = [];
  let save = game.emptySave();
  for (let turn = 0; turn < 120; turn++) {
    const action = watcher.anyAction(save, dice);
    const step = game.apply(frozen(save), action, dice);
    const after = watcher.begun(step.save);
    const excused = [...step.finished.map((one) => one.id), ...watcher.announced(save, action)];
    const lost = watcher
      .begun(save)
      .filter(
        (one) =>
          !excused.includes(one.id) &&
          !after.some((kept) => kept.id === one.id && kept.moves >= one.moves),
      );
    expect(lost, `lost by ${action.type}`).toEqual([]);

    for (const one of watcher.helpShown(save, action, step)) helped.add(one);
    const forgotten = [...after, ...step.finished].filter(
      (one) => helped.has(one.id) && !one.helped,
    );
    expect(forgotten, `help forgotten by ${action.type}`).toEqual([]);

    if (step.problem) expect(step.save).toBe(save);
    records.push(...step.finished);
    save = step.save;
    if (turn % 10 === 0) expectToSurviveSaving(game.saveSchema, save);
  }
  expect(new Set(records.map((one) => one.id)).size).toBe(records.length);
  expectToSurviveSaving(v.array(FinishedSchema), records);
  return records;
}

describe.each(GAME_IDS)('any run of play in %s', (id) => {
  it('loses no game unannounced, forgets no help, and records each game once', () => {
    let finished = 0;
    fc.assert(
      fc.property(fc.nat(), (seed) => void (finished += playAtRandom(id, seed).length)),
      { numRuns: 60 },
    );
    expect(finished).toBeGreaterThan(10);
  });
});
