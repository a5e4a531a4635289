import { message } from '../../../shared/base/message';
import { EXTRA_FOR_LETTER } from '../../../shared/games/party/fair-play';
import { openMatch } from '../../../shared/games/party/matches';
import { NUMBER_POINTS } from '../../../shared/games/party/number-turns';
import type { PartySave } from '../../../shared/games/party/state';
import { KEYS_PAGE } from '../../help/topics';
import WordFigure from '../../play/WordFigure.svelte';
import type { HelpPage } from '../../widgets/host';

export { default as Panel } from './PartyPanel.svelte';

const { early, reader } = EXTRA_FOR_LETTER;

const NUMBERS_PAGE: HelpPage = {
  title: message('party.plays.numbers'),
  paragraphs: [
    message('help.party.number'),
    message('help.party.fits', NUMBER_POINTS),
    message('help.party.offers'),
  ],
};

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
  NUMBERS_PAGE,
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

/** It opens on what is being played, or else on what the set-up has chosen. */
export function help({ save }: { save: PartySave }): HelpPage[] {
  const match = openMatch(save);
  const isNumber = (match ?? save).plays === 'numbers' || Boolean(match?.number);
  return isNumber ? [NUMBERS_PAGE, ...HELP.filter((page) => page !== NUMBERS_PAGE)] : HELP;
}
