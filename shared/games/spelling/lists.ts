// Which lists a player has: the one on the page, any other current ones, and the earlier ones.
import { isSameChoice } from '../../words/bookmarks';
import { builtInList } from '../../words/built-in';
import { wholeList, type WordChoice } from '../../words/types';
import type { Current, SpellingSave } from './state';

/** About a school year, so that saving a move stays cheap. The lists themselves are all kept. */
const MOST_EARLIER = 40;
export const MOST_AT_ONCE = 3;

export type ListAction =
  /** Brings another current list onto the page. */
  | { type: 'showList'; choice: WordChoice }
  /** Makes room for a further list, so that the next words chosen replace none. */
  | { type: 'addList' }
  | { type: 'putAway' }
  | { type: 'setTestDay'; testDay: Current['testDay'] };

export function currentLists({ choice, testDay, others }: SpellingSave): Current[] {
  return choice ? [{ choice, testDay }, ...others] : others;
}

export function sectionOf(listId: string, section: string): WordChoice {
  return { ...wholeList(listId), categories: [section] };
}

/** The first, where no one section is chosen. Undefined after the last. */
export function sectionAfter(
  { categories }: WordChoice,
  sections: readonly string[],
): string | undefined {
  return sections[Math.max(-1, ...categories.map((one) => sections.indexOf(one))) + 1];
}

function showing(save: SpellingSave, shown: Current | undefined): SpellingSave {
  const others = currentLists(save).filter(({ choice }) => choice !== shown?.choice);
  return {
    ...save,
    choice: shown?.choice ?? null,
    testDay: shown?.testDay ?? null,
    others,
    hangman: null,
  };
}

/** Practice on the old words ends, and each try in it is in the history already. A test waits. */
function withoutShown(save: SpellingSave): SpellingSave {
  const earlier = [save.choice ?? [], save.earlier].flat().slice(0, MOST_EARLIER);
  return {
    ...save,
    choice: null,
    earlier,
    practice: null,
    hangman: null,
    test: save.test?.queue.length ? save.test : null,
  };
}

export function withWords(save: SpellingSave, choice: WordChoice): SpellingSave {
  const held = currentLists(save).find((one) => isSameChoice(one.choice, choice));
  if (held) return held.choice === save.choice ? save : showing(save, held);
  const cleared = withoutShown(save);
  return {
    ...cleared,
    choice,
    earlier: cleared.earlier.filter((one) => !isSameChoice(one, choice)),
    course: builtInList(choice.listId)?.isCourse ? choice : save.course,
  };
}

export function applyToLists(save: SpellingSave, action: ListAction): SpellingSave {
  switch (action.type) {
    case 'showList': {
      const shown = save.others.find(({ choice }) => isSameChoice(choice, action.choice));
      return shown ? showing(save, shown) : save;
    }
    case 'addList':
      return currentLists(save).length < MOST_AT_ONCE ? showing(save, undefined) : save;
    case 'putAway':
      return showing(withoutShown(save), save.others[0]);
    case 'setTestDay':
      return { ...save, testDay: action.testDay };
  }
}
