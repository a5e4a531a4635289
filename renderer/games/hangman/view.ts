import { message } from '../../../shared/base/message';
import type { Edition } from '../../../shared/words/editions';
import { KEYS_PAGE } from '../../help/topics';
import WordFigure from '../../play/WordFigure.svelte';
import type { GameView } from '../../state/game-view';
import type { HelpPage } from '../../widgets/host';
import EditionCard from './EditionCard.svelte';
import HangmanPanel from './HangmanPanel.svelte';

const INFORMATION: HelpPage = {
  title: message('help.credits'),
  paragraphs: [
    message('help.credits.hangman'),
    message('help.credits.numbers'),
    message('help.credits.pictures'),
  ],
};

const HOW_TO_PLAY: HelpPage[] = [
  {
    title: message('help.hangman'),
    paragraphs: [message('help.hangman.letters'), message('help.hangman.help')],
    Figure: WordFigure,
  },
  {
    title: message('help.topTen'),
    paragraphs: [message('help.topTen.keys'), message('help.topTen.entry')],
  },
];

export function hangmanView(edition: Edition): GameView<Edition> {
  return {
    Panel: HangmanPanel,
    Card: EditionCard,
    help: (_save, view) => (view ? [...HOW_TO_PLAY, KEYS_PAGE] : [INFORMATION, ...HOW_TO_PLAY]),
    accent: `var(--${edition})`,
  };
}
