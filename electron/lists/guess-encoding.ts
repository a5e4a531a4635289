// General detectors need paragraphs of prose and know no DOS code pages. A word list may have
// three accents in all, so each reading is judged by how much it looks like words in one language.
import iconv from 'iconv-lite';
import type { Encoding } from '../../shared/words/read-options';

/** Each language's letters beyond A to Z, the commonest first. */
const WESTERN = [
  'éèàêçôîâûùëïœü',
  'äüöß',
  'óíáéñúü',
  'ãçáéíóêõâúô',
  'àèùòìé',
  'äåö',
  'åøæé',
  'ðáíþóúæöýé',
];
const CENTRAL = ['łąężóśćńź', 'íáéěýžčřšůúňťď', 'áéöőóíüúű', 'ăîşţâ', 'čšžćđ', 'áíýčžšéúľťôňäď'];
const CYRILLIC = ['оаеинтсрвлкмдпуяыьгзбчйхжшюцщэфъё', 'оаниівтерскулдмпязбгчхьйжшюцїєщфґ'];
const GREEK = ['αοτειρνκπσμλςυηάίόέγδχήθύωφβώξζψϊΐϋ'];

/** The commoner encoding comes first, and wins a tie. */
const CANDIDATES: [Encoding, string[]][] = [
  ['windows-1252', WESTERN],
  ['cp850', WESTERN],
  ['windows-1250', CENTRAL],
  ['windows-1254', ['ıüşçğöİâî']],
  ['windows-1251', CYRILLIC],
  ['windows-1253', GREEK],
  ['cp866', CYRILLIC],
  ['cp852', CENTRAL],
  ['cp437', WESTERN],
  ['iso-8859-2', CENTRAL],
  ['iso-8859-15', WESTERN],
  ['macintosh', WESTERN],
  ['koi8-r', CYRILLIC],
  ['windows-1257', ['šėųžįūąčę', 'āēīšūņļžķģč']],
  ['windows-1255', ['יוהלארתבמשנעםדקחפכסגןטצזךףץ']],
  ['windows-1256', ['اليمونرتبةعدسفهكقأحجشطصىخإضزثذغءئظؤآ']],
];

const SAMPLE_WORDS = 2000;
const PUNCTUATION = '‘“”„–—…•«»¿¡°€£\u00A0';
const FOREIGN_LETTER = -1;
const NONSENSE = -3;
/** How far behind a commoner encoding each rarer one starts. */
const HANDICAP = 0.03;

const IMPLAUSIBLE = [
  /\p{Ll}\p{Lu}/gu,
  /\p{Lu}{2}(?!ß)\p{Ll}/gu,
  /[a-z](?=\p{L})\P{Script=Latin}|(?=\p{L})\P{Script=Latin}[a-z]/giu,
  /(?:(?![a-zA-Z])\p{Script=Latin}){3}/gu,
  // Punctuation inside a word, and letters where their languages never put them.
  /\p{L}[‘“”„•«»¿¡°€£…\u00A0]\p{L}|[ςםןךףץ]\p{L}|σ(?!\p{L})|(?<!\p{L})[ьыъßğ]/gu,
  /[ðþ](?![aeiourvjn]|\P{L}|$)|ñ(?![aeiouáéíóú])|[ùìò]\p{L}|è[aeiouáí]/gu,
];

function plausibility(text: string, letters: string): number {
  let score = 0;
  for (const character of text.match(/[^\0-\x7F]/g) ?? []) {
    const rank = letters.indexOf(character === 'İ' ? character : character.toLowerCase());
    if (rank >= 0) score += 1 - (letters.length > 20 ? 1.5 : 0.3) * (rank / letters.length);
    else if (character === '’') score += 1;
    else if (PUNCTUATION.includes(character)) score += 0.5;
    else score += /\p{L}/u.test(character) ? FOREIGN_LETTER : NONSENSE;
  }
  return score;
}

/** The words that have a byte beyond ASCII, since only they tell encodings apart. */
function tellingWords(bytes: Buffer): Buffer {
  const words: string[] = [];
  for (const [word] of bytes.toString('latin1').matchAll(/[A-Za-z\x80-\xFF]{1,60}/g)) {
    if (/[\x80-\xFF]/.test(word) && words.push(word) === SAMPLE_WORDS) break;
  }
  return Buffer.from(words.join('\n'), 'latin1');
}

/** The likeliest of the encodings that have one byte for each character. */
export function guessCodePage(bytes: Buffer): Encoding {
  const sample = tellingWords(bytes);
  const scores = CANDIDATES.map(([encoding, languages], place) => {
    const text = iconv.decode(sample, encoding);
    const oddities = IMPLAUSIBLE.flatMap((pattern) => text.match(pattern) ?? []).length;
    const fit = Math.max(...languages.map((letters) => plausibility(text, letters)));
    return fit - 2 * oddities - HANDICAP * place;
  });
  return CANDIDATES[scores.indexOf(Math.max(...scores))]?.[0] ?? 'windows-1252';
}
