// Reads the hints as a player does, in English, and judges each sentence by brute force.
import { describe, expect, it } from 'vitest';
import { pick, seededRandom } from '../../base/random';
import { answerMessage, type Wording } from '../../numbers/answers';
import { findContradiction } from '../../numbers/check';
import type { Shape } from '../../numbers/rules';
import type { Row } from '../../numbers/score';
import { t } from '../../testing';
import { findHint } from '../hint';
import { STEP_KINDS } from '../reasoning/step';
import { everyNumber } from '../reasoning/testing';
import { NumberSpace } from '../space';
import { rowsFor } from '../trials';

interface Claim {
  digit: string;
  text: string;
  isAlso?: boolean;
  holds(number: string): boolean;
}

const LIST = String.raw`\d(?:(?:, | and )\d(?!\w))*`;
const PLACES = String.raw`\d\w\w(?:(?:, | and | or )\d\w\w)*`;
const CLAUSE = new RegExp(
  String.raw`(${LIST}) (?:(?:is|are) (in|out)(?: (at least|only) (once|twice|\d times))?|(also goes|goes|does not go|do not go) (${PLACES}))`,
  'g',
);
const CLAIMING =
  /^(?:We know that|In this try,|That means|So|Then|Also,|What if|Nothing in .* was right, so) (.*)[.?]$/;

const digitsIn = (text: string) => text.match(/\d/g) ?? [];
const copies = (number: string, digit: string) => number.split(digit).length - 1;

/** Every word of the text has to be part of a claim, so none can go unjudged. */
function claimsIn(text: string): Claim[] {
  expect(text.replace(CLAUSE, '')).toMatch(/^(, |and )*$/);
  return [...text.matchAll(CLAUSE)].flatMap(([, digits, side, bound, often, verb, places]) =>
    digitsIn(digits).flatMap((digit): Claim[] => {
      if (places)
        return digitsIn(places).map((place) => ({
          digit,
          text: `${digit} ${verb.endsWith('goes') ? 'at' : 'not at'} ${place}`,
          isAlso: verb === 'also goes',
          holds: (number) => (number[Number(place) - 1] === digit) === verb.endsWith('goes'),
        }));
      const times =
        side === 'out' ? 0 : ({ once: 1, twice: 2 }[often ?? 'once'] ?? parseInt(often));
      const isExact = side === 'out' || bound === 'only';
      const holds = (number) =>
        isExact ? copies(number, digit) === times : copies(number, digit) >= times;
      return [{ digit, text: `${digit} ${isExact ? '=' : '>='} ${times}`, holds }];
    }),
  );
}

function claimsAmong(sentences: string[]): Claim[] {
  return sentences.flatMap((one) => (CLAIMING.test(one) ? claimsIn(CLAIMING.exec(one)[1]) : []));
}

/** A digit "also" goes somewhere just when it was given a place that this sentence leaves out. */
function expectAlsoToHold(claims: Claim[], earlier: Claim[], page: string) {
  const placings = (among: Claim[], digit: string) =>
    among.map(({ text }) => text).filter((text) => text.startsWith(`${digit} at`));
  for (const { digit, isAlso } of claims.filter(({ text }) => /^\d at/.test(text))) {
    const named = placings(claims, digit);
    expect(isAlso, page).toBe(placings(earlier, digit).some((one) => !named.includes(one)));
  }
}

/** Checks what a sentence says of the rows' answers, and gives the rows that it names. */
function rowsReadIn(sentence: string, rows: Row[], wording: Wording): Row[] {
  const [, named, answer, reading] =
    /^Guess(?:es)? ([\d, and]+?) (?:got (.*), so \w+ )?ha(?:s|ve) (.*)\.$/.exec(sentence) ??
    /^Nothing in guess(?:es)? ([\d, and]+?) was() (right)/.exec(sentence) ??
    [];
  const read = digitsIn(named ?? '').map((number) => rows[Number(number) - 1]);
  for (const { score } of read) {
    const { right, inPlace } = score;
    const given = t.text(answerMessage(score, wording));
    if (answer?.startsWith('no ')) expect(given).not.toContain(answer.slice(3));
    else if (answer) expect(given).toBe(answer);
    expect([
      ...(right ? [`${right} right`] : ['nothing right', 'right']),
      inPlace ? `${inPlace} in place` : 'nothing in place',
      !inPlace && `${right} right, but nothing in place`,
      right === inPlace && 'no right digit in a wrong place',
    ]).toContain(reading.replace(/(\d) digits?/, '$1'));
  }
  return read;
}

/** Checks the digits and counts in the sentences that lead from the premises to the conclusion. */
function expectLinkToHold(
  [sentence, next]: string[],
  read: Row[],
  premises: Claim[],
  { length, digits, secretRepeats }: Shape,
) {
  const [first, second, third] = digitsIn(sentence);
  const guesses = read.map(({ guess }) => guess);
  const isOut = (digit: string) => premises.some(({ text }) => text === `${digit} = 0`);
  if (sentence.startsWith('They have the same')) {
    const better = guesses.find((guess) => guess.includes(second));
    const bags = guesses.map((guess) =>
      [...(guess === better ? guess.replace(second, third) : guess)].sort(),
    );
    expect(bags[0]).toEqual(bags[1]);
    const changes = [...guesses[0]].filter((digit, at) => digit !== guesses[1][at]);
    expect(next.startsWith('Order does not matter')).toBe(changes.length > 1);
  } else if (sentence.startsWith('The guess has')) {
    expect([copies(guesses[0], first), third]).toEqual([Number(second), first]);
  } else if (sentence.startsWith('They share no digit')) {
    expect(guesses.flatMap((guess) => [...new Set(guess)])).toHaveLength(
      new Set(guesses.join('')).size,
    );
  } else if (/^That makes \d of/.test(sentence)) {
    expect([first, second].map(Number)).toEqual([
      read.reduce((sum, { score }) => sum + score.right, 0),
      length,
    ]);
  } else if (sentence.startsWith('The rest must')) {
    expect(sentence.includes('the only other digit')).toBe(second === undefined);
    expect(digitsIn(sentence)).toEqual(
      [...digits].filter((digit) => !guesses.join('').includes(digit)),
    );
  } else if (sentence.startsWith('Only the digit')) {
    expect([...guesses[0]].filter((digit) => digit !== first && !isOut(digit))).toEqual([]);
  } else if (sentence.startsWith('Digits other than')) {
    const others = [...new Set(guesses[0].replaceAll(first, ''))];
    const most = (digit: string) =>
      Math.min(
        copies(guesses[0], digit),
        secretRepeats ? length : 1,
        ...premises.flatMap(({ text }) =>
          text.startsWith(`${digit} =`) ? Number(text.at(-1)) : [],
        ),
      );
    const [given, { right }] = [others.reduce((sum, digit) => sum + most(digit), 0), read[0].score];
    expect([second, third].map(Number)).toEqual([given, right]);
    expect(next).toBe(
      right - given === 1
        ? `The other one must be the digit ${first}.`
        : `The other ${right - given} must be ${first}s.`,
    );
  } else if (sentence.startsWith('The number has no digit twice')) {
    expect(digitsIn(sentence).filter((digit) => copies(guesses[0], digit) < 2)).toEqual([]);
  } else if (/^But .*too (many|few)/.test(sentence)) {
    const scored = read[0].score[sentence.includes('in place') ? 'inPlace' : 'right'];
    expect(Math.sign(Number(first) - scored)).toBe(sentence.includes('too many') ? 1 : -1);
  }
}

/** Whether a digit is in, how often and where: all that is the same in every one of the numbers. */
function settledIn(numbers: string[], { length, digits }: Shape): string[] {
  const isSettled = (holds: (number: string) => boolean) =>
    numbers.every(holds) || !numbers.some(holds);
  return [...digits].flatMap((digit) =>
    [...Array(length).keys()].flatMap((at) => [
      ...(isSettled((number) => number[at] === digit) ? [`${digit} at ${at + 1}?`] : []),
      // How often a digit is in is asked only once it is known to be in, and so on upwards.
      ...(numbers.every((number) => copies(number, digit) >= at) &&
      isSettled((number) => copies(number, digit) > at)
        ? [`${digit} > ${at}?`]
        : []),
    ]),
  );
}

/** Of all the `numbers`, `left` are those that fit what the hints have told, and `possible` those that fit the rows. */
function expectLastWordToHold(
  text: string,
  rows: Row[],
  [numbers, left, possible]: string[][],
  shape: Shape,
) {
  const told = settledIn(left, shape);
  const untold = (among: string[]) =>
    settledIn(among, shape).filter((question) => !told.includes(question));
  if (text.startsWith('Nothing new follows')) {
    expect(untold(possible), text).toEqual([]);
  } else if (text.startsWith('I cannot see a short step')) {
    expect(untold(possible), text).not.toEqual([]);
    for (const row of rows)
      expect(untold(numbers.filter((number) => !findContradiction([row], number))), text).toEqual(
        [],
      );
  } else {
    expect(text).toMatch(/^You have worked out every digit/);
    expect(left).toHaveLength(1);
  }
}

/** Asks until no hint is left, and gives the kinds of hint that came. */
function expectEveryHintToHold(
  space: NumberSpace,
  numbers: string[],
  rows: Row[],
  wording: Wording,
): string[] {
  const possible = numbers.filter((number) => !findContradiction(rows, number));
  const [known, kinds, told] = [[], [], [] as Claim[]];
  const meeting = (claims: Claim[]) =>
    numbers.filter((number) => claims.every(({ holds }) => holds(number)));
  const unproved = (claims: Claim[], among: string[]) =>
    claims.filter(({ holds }) => !among.every(holds)).map(({ text }) => text);
  for (;;) {
    const { kind, facts, pages } = findHint(space, rows, known, wording);
    if (facts.length === 0) {
      expectLastWordToHold(
        t.text(pages[0].sentence),
        rows,
        [numbers, meeting(told), possible],
        space.shape,
      );
      return kinds;
    }
    kinds.push(kind);
    known.push(...facts);
    const tried: Claim[] = [];
    for (const page of pages) {
      const text = t.text(page.sentence);
      const said = text.split(/(?<=[.?]) /);
      const read = said.flatMap((sentence) => rowsReadIn(sentence, rows, wording));
      const claimed = (start: RegExp) => claimsAmong(said.filter((one) => start.test(one)));
      const [sure, supposed] = [claimed(/^We know/), claimed(/^In this try/)];
      const premises = [...sure, ...supposed, ...claimed(/^Nothing in .* was right/)];
      const meant = claimed(/^That means/);
      const [then, so] = page.trying ? [claimed(/^(Then|Also)/), []] : [[], claimed(/^(So |Also)/)];
      const onThisPage = meeting(premises).filter((number) => !findContradiction(read, number));

      expect(unproved([...sure, ...so], possible), text).toEqual([]);
      expect(unproved(sure, meeting(told)), `never told: ${text}`).toEqual([]);
      expect(unproved(supposed, meeting([...told, ...tried])), `never tried: ${text}`).toEqual([]);
      for (const [at, sentence] of said.entries()) {
        if (/^(So |Then|Also)/.test(sentence))
          expect(
            claimsAmong([sentence]).filter((one) => one.text.includes('not at')).length,
            text,
          ).toBeLessThan(8);
        if (!sentence.startsWith('That means')) continue;
        // The sentence before is its reason: enough by itself, or the part that was missing.
        const lacking = (from: number, to: number) =>
          unproved(claimsAmong([sentence]), meeting(claimsAmong(said.slice(from, to))));
        expect(lacking(0, at), text).toEqual([]);
        expect(lacking(0, at - 1), text).toEqual(expect.arrayContaining(lacking(at - 1, at)));
      }
      expectAlsoToHold(
        [...claimed(/^What if/), ...then, ...so],
        [...told, ...(page.trying ? tried : [])],
        text,
      );
      for (const { digit, isAlso } of supposed)
        expect(!!isAlso && !sure.some((one) => one.text.startsWith(`${digit} at`)), text).toBe(
          false,
        );
      if (text.includes('Nothing else in this guess can be right'))
        for (const { digit, text: claim } of [...then, ...so])
          expect(text.includes(`one more ${digit} in`), text).toBe(claim !== `${digit} = 0`);
      const [, without, place] = /^We tried it without (\d) in the (\d)/.exec(text) ?? [];
      if (without) expect(tried[0].text).toBe(`${without} not at ${place}`);
      if (text.includes('But ')) expect(onThisPage, text).toEqual([]);
      if (!text.startsWith('We tried'))
        expect(unproved([...then, ...so], onThisPage), text).toEqual([]);
      const cited = said.flatMap((one) =>
        one.startsWith('Guess') ? rowsReadIn(one, rows, wording) : [],
      );
      for (const at of said.keys()) expectLinkToHold(said.slice(at), cited, premises, space.shape);

      // Each claim has its own place, so only the very same place can be both barred and given.
      const placed = [...then, ...so].map((claim) => claim.text.replace(' at', ' not at'));
      expect(
        [...premises, ...meant].filter((claim) => placed.includes(claim.text)),
        text,
      ).toEqual([]);
      expect(new Set(page.lit.map(({ row }) => rows[row])), text).toEqual(new Set(read));
      for (const { places } of page.lit) expect(places, text).not.toEqual([]);

      tried.push(...claimed(/^What if/), ...then);
      told.push(...so);
    }
  }
}

describe.each([
  ['Bagels', 3, '12345678', false, false],
  ['different digits, and guesses that repeat', 4, '1234567', false, true],
  ['repeated digits', 4, '123456', true, true],
])('with %s', (_, length, digits, secretRepeats, guessRepeats) => {
  it('every sentence is true, and each page proves what it concludes from what it says', () => {
    const shape = { length, digits, secretRepeats, guessRepeats, guessLimit: Infinity };
    const [space, numbers, random] = [new NumberSpace(shape), everyNumber(shape), seededRandom(26)];
    const guesses = everyNumber({ ...shape, secretRepeats: guessRepeats });
    const kinds = Array.from({ length: 80 }, (_, game) => {
      const made = Array.from({ length: 2 + (game % 4) }, () => pick(guesses, random));
      const wording: Wording = {
        game: guessRepeats ? 'guess-it' : 'bagels',
        swapWords: game % 3 === 0,
      };
      return expectEveryHintToHold(
        space,
        numbers,
        rowsFor(pick(numbers, random), ...made),
        wording,
      );
    });
    expect(new Set(kinds.flat())).toEqual(new Set(STEP_KINDS));
  }, 30_000);
});
