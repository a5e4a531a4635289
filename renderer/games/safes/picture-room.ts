import { message } from '../../../shared/base/message';
import { KEYS_PAGE } from '../../help/topics';
import type { HelpPage } from '../../widgets/host';

export { default as Panel } from './PictureSafesPanel.svelte';

const HELP: HelpPage[] = [
  {
    title: message('help.howToPlay'),
    paragraphs: [
      message('help.pictureSafes.play'),
      message('help.pictureSafes.signs'),
      message('help.pictureSafes.levels'),
    ],
  },
  KEYS_PAGE,
];

export const help = (): HelpPage[] => HELP;
