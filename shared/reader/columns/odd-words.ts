import { message } from '../../base/message';
import { hasLetter, isAToZ } from '../../words/spelling';
import { quoted, type Report } from '../report';
import { isOneWord, mainScriptOf, sampleOf, scriptOf, share } from '../sampling';
import { cellsIn, keptOf, type Table } from '../source';
import { LONGEST_USUAL_WORD, SHARE } from '../thresholds';

const ODD = [
  // A digit, a bracket, a slash, an arrow or any other stray mark.
  /[^\p{L}\p{M}\p{Join_Control} '’`´‐.:!?¿¡…&-]/u,
  /^[-.:&]|[-:&]$|^\S+[.!?]$| [-.:!?]/,
  /(?:^| )\p{L} \p{L}(?: \p{L} |$)/u,
  new RegExp(String.raw`\p{L}{${LONGEST_USUAL_WORD + 1}}`, 'u'),
];

/** Names the first word that may not be what its writer meant, so that a person looks. */
export function reportOddWord({ rows, uses }: Table, report: Report): void {
  const words = uses.flatMap((use, at) => (use === 'word' ? cellsIn(keptOf(rows), at) : []));
  const sample = sampleOf(words);
  const script = mainScriptOf(sample);
  const isOdd = (word: string): boolean =>
    isAToZ(word)
      ? word.length > LONGEST_USUAL_WORD || script !== 'Latn'
      : ODD.some((sign) => sign.test(word)) ||
        word.split(' ').some((part) => hasLetter(part) && scriptOf(part) !== script);
  // "Mrs Patel" at the end of single words may be a signature, and a lone line several words.
  const areSingle = share(sample, isOneWord) >= SHARE.half;
  const isOddEnd = (word = ''): boolean =>
    (words.length === 1 ? / / : /^\P{Ll}.* | .* /u).test(word);
  const ends = areSingle || words.length === 1 ? [words[0], words.at(-1)] : [];
  // What every line begins or ends with may be a label, as in "badger LSCWC".
  const isLabelled = [/^\S+ /, / \S+$/].some((end) => {
    const label = end.exec(sample[0] ?? '')?.[0];
    return label && sample.length > 1 && sample.every((word) => end.exec(word)?.[0] === label);
  });
  const odd = words.find(isOdd) ?? (isLabelled ? words[0] : ends.find(isOddEnd));
  if (odd) report.assume(message('assumed.odd', { word: quoted(odd) }));
}
