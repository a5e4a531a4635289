import { message } from '../../../shared/base/message';
import { KEYS_PAGE } from '../../help/topics';
import WordFigure from '../../play/WordFigure.svelte';
import type { HelpPage } from '../../widgets/host';

export { default as Panel } from './HangmanPanel.svelte';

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

export function help({ view }: { view: string | null }): HelpPage[] {
  return view ? [...HOW_TO_PLAY, KEYS_PAGE] : [INFORMATION, ...HOW_TO_PLAY];
}
