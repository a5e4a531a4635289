import { message } from '../../../shared/base/message';
import { KEYS_PAGE } from '../../help/topics';
import type { HelpPage } from '../../widgets/host';

export { default as Panel } from './FirstWordsPanel.svelte';

const HELP: HelpPage[] = [
  {
    title: message('game.first-words.title'),
    paragraphs: [message('help.firstWords.play'), message('help.firstWords.steps')],
  },
  {
    title: message('album.title'),
    paragraphs: [message('help.firstWords.stickers'), message('help.firstWords.level')],
  },
  KEYS_PAGE,
];

export const help = (): HelpPage[] => HELP;
