import { message } from '../../shared/base/message';
import type { HelpPage } from '../widgets/host';

export const THINKING_PAGE: HelpPage = {
  title: message('help.thinking'),
  paragraphs: [
    message('help.thinking.out'),
    message('help.thinking.compare'),
    message('help.thinking.add'),
    message('help.thinking.place'),
  ],
};
