import type { Game } from '../../base/game';
import { rulesMessage } from '../../numbers/answers';
import { rulesName, type NumberGameId } from '../../numbers/rules';
import type { NumberAction, NumberNews } from './actions';
import { applyNumbers, emptyNumberSave } from './apply';
import { NumberRecordSchema, NumberSaveSchema, type NumberRecord, type NumberSave } from './state';
import { isUnderway } from './waiting';

export function describeNumberGame(
  id: NumberGameId,
): Game<NumberSave, NumberAction, NumberRecord, NumberNews> {
  return {
    saveSchema: NumberSaveSchema,
    emptySave: () => emptyNumberSave(id),
    apply: applyNumbers,
    isInProgress: ({ game, waiting }) => waiting.length > 0 || (game !== null && isUnderway(game)),
    playsLists: false,
    recordSchema: NumberRecordSchema,
    effort: 'guesses',
    attemptOf: ({ rules, origin, code, outcome, guesses, helped }) => ({
      subject: rulesMessage(rules),
      outcome,
      effort: guesses,
      helped,
      unranked: origin === 'person' ? 'person' : null,
      setting: rulesName(rules),
      ...(code && { puzzle: { code, isChosen: origin === 'puzzle' } }),
    }),
  };
}
