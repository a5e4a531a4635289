import { message } from '../../../shared/base/message';
import { KEYS_PAGE } from '../../help/topics';
import type { GameView } from '../../state/game-view';
import type { HelpPage } from '../../widgets/host';
import FirstWordsPanel from './FirstWordsPanel.svelte';

const HELP: HelpPage[] = [
  {
    title: message('game.first-words.title'),
    paragraphs: [
      message('help.firstWords.play'),
      message('help.firstWords.steps'),
      message('help.firstWords.level'),
    ],
  },
  KEYS_PAGE,
];

export const FIRST_WORDS_VIEW: GameView<'first-words'> = {
  Panel: FirstWordsPanel,
  help: () => HELP,
  accent: 'var(--children)',
};
