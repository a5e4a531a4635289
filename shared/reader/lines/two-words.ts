import { spellingsOf } from '../../words/marking';
import { withoutAccents } from '../../words/spelling';

const ENDING = /^(\p{L}{2,})\((\p{L}+(?:[,/] ?\p{L}+)*)\)$/u;
/** "AC/DC". */
const INITIALS = /^\p{Lu}{2}\/\p{Lu}{2}$/u;
/** Where British and American spelling part, and what both come to. */
const REGIONAL: [RegExp, string][] = [
  [/(?<=\w{2})our/g, 'or'],
  [/(?<=[bgt])re(?=s?$)/, 'er'],
  [/(?<=\w{3}[iy])z/g, 's'],
  [/(?<=\w{3})ll/g, 'l'],
  [/(?<=\w{2})ence$/, 'ense'],
  [/(?<=\w{3}(?:og|am))(?:ue|me)$/, ''],
  [/^grey/, 'gray'],
  [/[ -]/g, ''],
];

function areOneWord(spellings: readonly string[]): boolean {
  const plain = spellings.map((one) =>
    REGIONAL.reduce(
      (word, [from, to]) => word.replace(from, to),
      withoutAccents(one).toLowerCase(),
    ),
  );
  return new Set(plain).size === 1;
}

/** "accident(ally)" and "busy/business" are two words each. "colour/color" is one, spelt either way. */
export function wordsIn(text: string): string[] {
  if (!/[(/,]/.test(text)) return [text];
  // So are "big, bigger" and "yoghurt, yogurt", which begin alike.
  const forms = text.split(', ');
  const initials = forms.map((form) => form.replace(/(\p{L}{1,2})\p{L}*[ -]?/gu, '$1'));
  if (forms.length > 1 && new Set(initials).size === 1) return forms;
  const [, stem, endings] = ENDING.exec(text) ?? [];
  if (stem && endings) return [stem, ...endings.split(/[,/] ?/).map((ending) => stem + ending)];
  const spellings = spellingsOf(text);
  return /[<>:(]/.test(text) || INITIALS.test(text) || areOneWord(spellings) ? [text] : spellings;
}
