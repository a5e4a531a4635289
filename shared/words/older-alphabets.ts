// How a list with no language plays: one stored in format version 1, or in a script that no known
// language has. Changing these would change how such a list plays.
import { isAToZ, withoutAccents } from './spelling';

export const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const TURKISH = 'ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ';

const FULL_ALPHABETS = [
  LATIN,
  'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ',
  'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
  'ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ',
  'აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ'.toUpperCase(),
  'אבגדהוזחטיךכלםמןנסעףפץצקרשת',
  'ابتثجحخدذرزسشصضطظعغفقكلمنهوي',
  'अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह',
  'กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮะาำเแโใไ',
  'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん',
  'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン',
];

/** Unicode builds these from a letter and an accent, but their readers do not. */
const LETTERS_IN_THEIR_OWN_RIGHT = 'ÑЙЇЎ';

interface Folding {
  turkish: boolean;
  separateAccents: boolean;
}

export function olderKeyOf(letter: string, { turkish, separateAccents }: Folding): string {
  if (separateAccents || LETTERS_IN_THEIR_OWN_RIGHT.includes(letter)) return letter;
  if (turkish && TURKISH.includes(letter)) return letter;
  if (turkish && letter === 'Î') return 'İ';
  return isAToZ(letter) ? letter : withoutAccents(letter);
}

function fullAlphabetFor(letters: readonly string[]): string[] {
  const held = FULL_ALPHABETS.map((all) => letters.filter((one) => all.includes(one)).length);
  const most = Math.max(...held);
  if (most > 0) return [...(FULL_ALPHABETS[held.indexOf(most)] ?? '')];
  return letters.some((letter) => /\p{Script=Latin}/u.test(letter)) ? [...LATIN] : [];
}

/** The alphabet that holds the most of these letters, with any that it lacks. */
export function olderKeysFor(letters: readonly string[], folding: Folding): string[] {
  const used = [...new Set(letters.map((letter) => olderKeyOf(letter, folding)))];
  const full = folding.turkish ? [...TURKISH] : fullAlphabetFor(used.map(withoutAccents));
  const keys = [...new Set([...full, ...used])];
  const { compare } = new Intl.Collator(folding.turkish ? 'tr' : 'en');
  return keys.length > full.length ? keys.sort(compare) : keys;
}
