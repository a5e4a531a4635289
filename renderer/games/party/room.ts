import { message } from '../../../shared/base/message';
import { EXTRA_FOR_LETTER } from '../../../shared/games/party/fair-play';
import { NUMBER_POINTS } from '../../../shared/games/party/number-turns';
import { KEYS_PAGE } from '../../help/topics';
import WordFigure from '../../play/WordFigure.svelte';
import type { HelpPage } from '../../widgets/host';

export { default as Panel } from './PartyPanel.svelte';

const { early, reader } = EXTRA_FOR_LETTER;

const HELP: HelpPage[] = [
  {
    title: message('help.howToPlay'),
    paragraphs: [message('help.party.words'), message('help.party.turns')],
    Figure: WordFigure,
  },
  {
    title: message('help.scoring'),
    paragraphs: [message('help.scoring.letters'), message('help.scoring.word')],
  },
  {
    title: message('party.plays.numbers'),
    paragraphs: [
      message('help.party.number'),
      message('help.party.fits', NUMBER_POINTS),
      message('help.party.offers'),
    ],
  },
  {
    title: message('help.fair'),
    paragraphs: [
      message('help.fair.play'),
      message('help.fair.extra', { early, reader }),
      message('help.fair.picture'),
      message('help.fair.together'),
    ],
  },
  KEYS_PAGE,
];

export const help = (): HelpPage[] => HELP;
