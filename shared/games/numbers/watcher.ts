import { pick } from '../../base/random';
import { possibleScores } from '../../numbers/possible-scores';
import { ALL_RULES, CLASSIC_RULES, drawSecret } from '../../numbers/rules';
import { flip, type Watcher } from '../../watching';
import type { NumberAction, NumberNews } from './actions';
import { outcomeOf } from './game';
import { isReverseOver } from './reverse';
import type { NumberSave } from './state';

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
            'takeSuggestion',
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
    const wasAdvised =
      action.type === 'takeSuggestion' || (action.type === 'takeHint' && game.guesses.length > 0);
    return showsMarks || wasDoubted || (wasAdvised && wasPlaying) ? [game.id] : [];
  },
};

export default { 'guess-it': numbers, bagels: numbers };
