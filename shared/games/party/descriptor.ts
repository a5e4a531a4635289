import { message } from '../../base/message';
import type { WordGame } from '../../words/word-game';
import { applyParty, emptyPartySave, type PartyAction, type PartyNews } from './apply';
import { matchToCarryOn } from './matches';
import { PartyRecordSchema, PartySaveSchema, type PartyRecord, type PartySave } from './state';

export const PARTY: WordGame<PartySave, PartyAction, PartyRecord, PartyNews> = {
  saveSchema: PartySaveSchema,
  emptySave: emptyPartySave,
  apply: applyParty,
  isInProgress: (save, playerId) => matchToCarryOn(save, playerId) !== undefined,
  playsLists: true,
  startsSilent: true,
  recordSchema: PartyRecordSchema,
  effort: null,
  attemptOf: (record, playerId) => ({
    subject: message('party.match'),
    outcome:
      record.kind !== 'match' ? 'left' : record.winnerIds.includes(playerId) ? 'won' : 'lost',
    solved: record.kind === 'match' ? undefined : { word: record.word, picture: record.picture },
    effort: null,
    helped: false,
    unranked: null,
  }),
};
