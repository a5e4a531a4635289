// Which word the computer draws next: in its starter's language, at their level, and a new one.
import { languageIn, type Locale } from '../../languages/locales';
import type { Level } from '../../players/roster';
import { builtInList, usualList } from '../../words/built-in';
import { wholeList, type DrawnWord, type WordChoice } from '../../words/types';
import { movedOn } from './match';
import { ownerOf } from './schedule';
import type { Match } from './state';

const LENGTHS = { early: { shortest: 1, longest: 4 }, reader: { shortest: 5, longest: 7 } };

/** A family's own list is kept to, and so is one for learners of a language. */
function inLanguage(choice: WordChoice, locale: Locale | undefined): WordChoice {
  const list = builtInList(choice.listId);
  if (!locale || !list?.edition) return choice;
  const listId = usualList(list.edition, locale);
  const isNearEnough =
    choice.categories.length > 0 && languageIn(locale) === languageIn(list.locale);
  return isNearEnough || listId === list.id ? choice : { ...choice, listId, categories: [] };
}

function atLevel(choice: WordChoice, level: Level | undefined): WordChoice {
  if (!level || level === 'grownUp') return choice;
  const list = builtInList(choice.listId);
  const words =
    list?.edition === 'hangman' ? wholeList(usualList('children', list.locale)) : choice;
  return { ...words, ...LENGTHS[level] };
}

/**
 * Where the computer is to draw the next word from, the best first: a list may have been edited or
 * deleted since the match began. There is nowhere when a player sets it, or a number comes next.
 */
export function nextWordFrom(match: Match, usual: WordChoice): WordChoice[] {
  const owner = ownerOf(movedOn(match));
  if (!match.choice || owner === null) return [];
  const { level, locale } = match.seats[owner] ?? {};
  const choice = inLanguage(match.choice, locale);
  const suited = match.isFair ? atLevel(choice, level) : choice;
  return [suited, choice, wholeList(choice.listId), usual];
}

type Draw = (
  choices: WordChoice[],
) => Promise<{ drawn: DrawnWord; isLastOfList: boolean } | undefined>;

/**
 * Passes over the words that this match has had, since each player who carries it on has a place
 * of their own in the list. When the chosen words run out, the one from longest ago comes back.
 */
export async function drawUnplayed(
  match: Match,
  choices: WordChoice[],
  draw: Draw,
): Promise<DrawnWord | undefined> {
  const { earlierWords } = movedOn(match);
  const lastPlayed = ({ entry }: DrawnWord): number => earlierWords.lastIndexOf(entry.word);
  let oldest: DrawnWord | undefined;
  for (const from of [choices, choices.slice(1)]) {
    // The first pass may have begun part of the way through.
    for (let passes = 0; passes < 2;) {
      const next = await draw(from);
      if (!next || lastPlayed(next.drawn) < 0) return next?.drawn;
      if (!oldest || lastPlayed(next.drawn) < lastPlayed(oldest)) oldest = next.drawn;
      passes += Number(next.isLastOfList);
    }
  }
  return oldest;
}
