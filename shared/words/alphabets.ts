export const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const TURKISH = 'ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ';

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

/** The full alphabet that holds the most of these letters. */
export function fullAlphabetFor(letters: readonly string[]): string[] {
  const held = FULL_ALPHABETS.map((all) => letters.filter((one) => all.includes(one)).length);
  const most = Math.max(...held);
  if (most > 0) return [...(FULL_ALPHABETS[held.indexOf(most)] ?? '')];
  return letters.some((letter) => /\p{Script=Latin}/u.test(letter)) ? [...LATIN] : [];
}
