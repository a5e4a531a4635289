import { message } from '../../../shared/base/message';
import { KEYS_PAGE } from '../../help/topics';
import type { GameView } from '../../state/game-view';
import type { HelpPage } from '../../widgets/host';
import MarksFigure from './MarksFigure.svelte';
import SpellingCard from './SpellingCard.svelte';
import SpellingPanel from './SpellingPanel.svelte';
import SpellingProgress from './SpellingProgress.svelte';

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

export const SPELLING_VIEW: GameView<'spelling'> = {
  Panel: SpellingPanel,
  Card: SpellingCard,
  Progress: SpellingProgress,
  help: () => HELP,
  accent: 'var(--spelling)',
};
