import { message } from '../../../shared/base/message';
import { KEYS_PAGE } from '../../help/topics';
import type { HelpPage } from '../../widgets/host';
import SafeFigure from './SafeFigure.svelte';
import ThinkingFigure from './ThinkingFigure.svelte';

export { default as Panel } from './SafesPanel.svelte';

const HELP: HelpPage[] = [
  {
    title: message('help.howToPlay'),
    paragraphs: [message('help.safes.rules')],
    Figure: SafeFigure,
  },
  {
    title: message('help.safes.ladder'),
    paragraphs: [message('help.safes.stars'), message('help.safes.unlock')],
  },
  { title: message('help.thinking'), paragraphs: [], Figure: ThinkingFigure },
  KEYS_PAGE,
];

export const help = (): HelpPage[] => HELP;
