import { message, type Message } from '../../../shared/base/message';
import { bagelsWordMessage, type Wording } from '../../../shared/numbers/answers';
import { KEYS_PAGE } from '../../help/topics';
import type { HelpPage } from '../../widgets/host';
import ExampleFigure from './ExampleFigure.svelte';
import ThinkingFigure from './ThinkingFigure.svelte';

const ENTERING: HelpPage = {
  title: message('help.entering'),
  paragraphs: [
    message('help.entering.type'),
    message('help.entering.recycle'),
    message('help.entering.saved'),
  ],
};

const THINKING: HelpPage = {
  title: message('help.thinking'),
  paragraphs: [],
  Figure: ThinkingFigure,
};

const COACH: HelpPage = {
  title: message('help.coach'),
  paragraphs: [
    message('help.coach.hint'),
    message('help.coach.notes'),
    message('help.coach.records'),
  ],
};

const TOGETHER: HelpPage = {
  title: message('together.title'),
  paragraphs: [
    message('help.together.ways'),
    message('help.together.code'),
    message('help.together.daily'),
  ],
};

export const COACH_HELP = [COACH, KEYS_PAGE];
export const TOGETHER_HELP = [TOGETHER, KEYS_PAGE];

function rulesOf({ game, swapWords }: Wording): Message[] {
  if (game === 'guess-it') {
    return [message('help.guessIt.rules'), message('help.guessIt.unique')];
  }
  return [
    message('help.bagels.rules', {
      inPlace: bagelsWordMessage('in-place', swapWords),
      misplaced: bagelsWordMessage('misplaced', swapWords),
    }),
    message('help.bagels.order'),
    ...(swapWords ? [] : [message('help.bagels.firm')]),
  ];
}

export function numberHelp(wording: Wording): HelpPage[] {
  const rules = {
    title: message('help.howToPlay'),
    paragraphs: rulesOf(wording),
    Figure: ExampleFigure,
  };
  return [rules, ENTERING, THINKING, COACH, TOGETHER, KEYS_PAGE];
}
