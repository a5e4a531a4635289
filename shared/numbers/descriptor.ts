import type { Game } from '../game';
import type { NumberAction, NumberNews } from './actions';
import { rulesMessage } from './answers';
import { applyNumbers, emptyNumberSave } from './apply';
import { rulesName, type NumberGameId } from './rules';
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
