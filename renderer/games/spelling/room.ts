import { message } from '../../../shared/base/message';
import { KEYS_PAGE } from '../../help/topics';
import type { HelpPage } from '../../widgets/host';
import MarksFigure from './MarksFigure.svelte';

export { default as Panel } from './SpellingPanel.svelte';

const HELP: HelpPage[] = [
  {
    title: message('help.spelling'),
    paragraphs: [message('help.spelling.steps'), message('help.spelling.marks')],
    Figure: MarksFigure,
  },
  {
    title: message('help.learnt'),
    paragraphs: [
      message('help.learnt.rule'),
      message('help.learnt.test'),
      message('help.learnt.edit'),
    ],
  },
  KEYS_PAGE,
];

export const help = (): HelpPage[] => HELP;
