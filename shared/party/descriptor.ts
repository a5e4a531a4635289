import type { Game } from '../game';
import { message } from '../messages/message';
import { applyParty, emptyPartySave, type PartyAction, type PartyNews } from './apply';
import { isOver } from './match';
import { MatchRecordSchema, PartySaveSchema, type MatchRecord, type PartySave } from './state';

export const PARTY: Game<PartySave, PartyAction, MatchRecord, PartyNews> = {
  saveSchema: PartySaveSchema,
  emptySave: emptyPartySave,
  apply: applyParty,
  isInProgress: ({ match }) => match !== null && !isOver(match),
  playsLists: true,
  startsSilent: true,
  recordSchema: MatchRecordSchema,
  effort: null,
  attemptOf: ({ winnerIds }, playerId) => ({
    subject: message('party.match'),
    outcome: winnerIds.includes(playerId) ? 'won' : 'lost',
    effort: null,
    helped: false,
    unranked: null,
  }),
};
