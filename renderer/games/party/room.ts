import { message } from '../../../shared/base/message';
import { KEYS_PAGE } from '../../help/topics';
import WordFigure from '../../play/WordFigure.svelte';
import type { HelpPage } from '../../widgets/host';

export { default as Panel } from './PartyPanel.svelte';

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
    title: message('help.fair'),
    paragraphs: [
      message('help.fair.play'),
      message('help.fair.picture'),
      message('help.fair.together'),
    ],
  },
  KEYS_PAGE,
];

export const help = (): HelpPage[] => HELP;
