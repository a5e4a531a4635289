import { message } from '../../shared/base/message';
import { KEYS_PAGE, PLAYERS_PAGE } from '../help/topics';
import type { HelpPage } from '../widgets/host';

export const HOME_HELP: HelpPage[] = [
  {
    title: message('help.welcome'),
    paragraphs: [message('help.welcome.games'), message('help.welcome.help')],
  },
  PLAYERS_PAGE,
  KEYS_PAGE,
];
