// The pages that several panels and dialogs show. A game's own are in its folder.
import { message } from '../../shared/base/message';
import type { HelpPage } from '../widgets/host';
import KeysFigure from './KeysFigure.svelte';
import ListFigure from './ListFigure.svelte';

export const KEYS_PAGE: HelpPage = {
  title: message('keyBar.title'),
  paragraphs: [],
  Figure: KeysFigure,
};

export const PLAYERS_PAGE: HelpPage = {
  title: message('help.players'),
  paragraphs: [
    message('help.players.own'),
    message('help.players.streak'),
    message('help.players.unranked'),
  ],
};

export const PLAYERS_HELP = [PLAYERS_PAGE, KEYS_PAGE];

const PREVIEW_PAGE: HelpPage = {
  title: message('help.preview'),
  paragraphs: [
    message('help.preview.lines'),
    message('help.preview.columns'),
    message('help.preview.keys'),
  ],
};

export const LISTS_HELP: HelpPage[] = [
  {
    title: message('help.lists'),
    paragraphs: [message('help.lists.ways')],
    Figure: ListFigure,
  },
  {
    title: message('help.kinds'),
    paragraphs: [
      message('help.kinds.files'),
      message('help.kinds.paste'),
      message('help.kinds.practice'),
    ],
  },
  PREVIEW_PAGE,
];

export const PREVIEW_HELP = [PREVIEW_PAGE, ...LISTS_HELP.slice(0, -1)];

export const SETTINGS_HELP: HelpPage[] = [
  {
    title: message('command.settings'),
    paragraphs: [
      message('help.settings.everyone'),
      message('help.settings.language'),
      message('help.settings.sound'),
    ],
  },
  KEYS_PAGE,
];

export const BACKUP_HELP: HelpPage[] = [
  {
    title: message('help.backup'),
    paragraphs: [message('help.backup.how'), message('help.backup.safe')],
  },
  KEYS_PAGE,
];
