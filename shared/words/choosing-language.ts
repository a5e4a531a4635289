// Letters can rule a language out, but never show that it is the one. So it is proposed or asked.
import { aboutLanguage, LANGUAGES, UNKNOWN_LANGUAGE } from '../languages/table';
import { strangersTo } from './languages';
import { charactersOf, isLetter, spell } from './spelling';

const MOST_CHOICES = 6;
/** Up to this share of a list may be loanwords and names. */
const BORROWED = 0.25;

export interface Proposal {
  language: string;
  /** Where a parent has to be asked: the languages to offer first. `language` stands in till then. */
  choices?: string[];
}

function lettersOf(words: readonly string[]): string[] {
  const letters = [...new Set(charactersOf(words.join(' ')))].filter(isLetter);
  // No alphabet lists kanji or the long-vowel mark. Beside kana they are Japanese too.
  const hasKana = letters.some((letter) =>
    /[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(letter),
  );
  return hasKana ? letters.filter((letter) => !/[\p{Script=Han}ー]/u.test(letter)) : letters;
}

function strangerCount(language: string, letters: readonly string[]): number {
  // In capitals ı would pass for anyone's I.
  const lacksDotless = letters.includes('ı') && aboutLanguage(language).capitals !== 'dottedI';
  const capitals = charactersOf(spell(letters.join(''), language));
  return strangersTo(language, capitals).length + Number(lacksDotless);
}

/** The first of the family's languages that has every letter of these words. */
export function proposeLanguage(words: readonly string[], family: readonly string[]): Proposal {
  const letters = lettersOf(words);
  const fitting = family.find((language) => strangerCount(language, letters) === 0);
  if (fitting) return { language: fitting };
  const near = [...new Set([...family, ...LANGUAGES])]
    .map((language) => ({ language, strangers: strangerCount(language, letters) }))
    .filter(({ strangers }) => strangers <= letters.length / 2);
  const fewest = Math.min(...near.map(({ strangers }) => strangers));
  const best = near.filter(({ strangers }) => strangers === fewest).map(({ language }) => language);
  const own = near.find(({ language }) => family.includes(language))?.language;
  const foreign = words.filter((word) => own && strangerCount(own, lettersOf([word])) > 0);
  const fitsOnlyOne = fewest === 0 && best.length === 1;
  const areBorrowed = !fitsOnlyOne && foreign.length <= BORROWED * words.length;
  const ranked = [best.slice(0, MOST_CHOICES - 1), own ? [own] : []];
  const choices = [...new Set((areBorrowed ? ranked.reverse() : ranked).flat())];
  return choices[0] ? { language: choices[0], choices } : { language: UNKNOWN_LANGUAGE };
}

/**
 * The languages that a family uses, the likeliest first. Another comes before the app's own only if
 * it was chosen more often for lists that the app's would have fitted, as Dutch ones fit English.
 */
export function familyLanguages(
  app: string,
  lists: readonly { language: string; letters: string[] }[],
  players: readonly string[],
): string[] {
  const votes = new Map([app, ...players].map((language) => [language, Number(language === app)]));
  for (const { language, letters } of lists) {
    const vote = Number(strangersTo(app, letters).length === 0);
    if (language !== UNKNOWN_LANGUAGE) votes.set(language, (votes.get(language) ?? 0) + vote);
  }
  return [...votes].sort((a, b) => b[1] - a[1]).map(([language]) => language);
}
