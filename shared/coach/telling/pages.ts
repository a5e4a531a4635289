// A step as the player meets it: a few short sentences at a time, with the tiles that they speak of.
import { message, sentences, type Message } from '../../base/message';
import type { Wording } from '../../numbers/answers';
import type { Shape } from '../../numbers/rules';
import type { Row } from '../../numbers/score';
import { digitsOf, factsAbout, placesOf, type Fact } from '../fact';
import { Knowledge } from '../reasoning/knowledge';
import type { CaseStep, PlainStep, Step } from '../reasoning/step';
import { claimsOf, inSentences, placeMessage } from './claims';
import { guessesNamed, readRows } from './readings';
import { reasonFor, reasonForClash, type Reason } from './reasons';

export interface LitRow {
  row: number;
  /** The tiles that are spoken of. */
  places: number[];
  /** Those among them that the conclusion is about, where the others are its reason. */
  found: number[];
}

export interface Page {
  /** The question that stands over every page of a case. */
  trying?: Message;
  sentence: Message;
  lit: LitRow[];
  /** The digits that it settles something about, for the keypad. */
  keys: string[];
}

export interface Scene {
  shape: Shape;
  rows: readonly Row[];
  wording: Wording;
  /** Rows that scored nothing, which no hint has told. A page that relies on one says so. */
  untold?: readonly number[];
  /** What is known before the step, so that a digit's second place is told as a second. */
  earlier?: readonly Fact[];
}

function tilesIn({ shape, rows }: Scene, row: number, facts: readonly Fact[]): number[] {
  return placesOf(shape).filter((at) =>
    facts.some(({ digit, place = at }) => digit === rows[row]?.guess[at] && place === at),
  );
}

function light(
  scene: Scene,
  row: number,
  premises: readonly Fact[],
  facts: readonly Fact[],
): LitRow {
  const [resting, found] = [tilesIn(scene, row, premises), tilesIn(scene, row, facts)];
  const places = [...new Set([...resting, ...found])].sort();
  return { row, places, found: found.length < places.length ? found : [] };
}

/**
 * Sorts the premises by how they are known, and says what they mean straight after the sentence
 * that shows it. Outside a case, all are `sure`.
 */
function recall(
  scene: Scene,
  { premises, meant = [] }: Reason,
  sure?: Knowledge,
): { said: Message[]; lit: LitRow[] } {
  const tried = premises.filter((fact) => sure && !sure.has(fact));
  const blankRowOf = (fact: Fact): number | undefined =>
    fact.kind === 'absent'
      ? scene.untold?.find((row) => scene.rows[row]?.guess.includes(fact.digit))
      : undefined;
  const untold = premises.filter((fact) => blankRowOf(fact) !== undefined);
  const known = premises.filter((fact) => !tried.includes(fact) && !untold.includes(fact));
  const blanks = [...new Set(untold.flatMap((fact) => blankRowOf(fact) ?? []))].sort(
    (a, b) => a - b,
  );
  const parts: [Fact[], () => Message][] = [
    [untold, () => message('hint.knowFrom', { ...guessesNamed(blanks), claims: claimsOf(untold) })],
    [known, () => message('hint.know', { claims: claimsOf(known) })],
    [tried, () => message('hint.inThisTry', { claims: claimsOf(tried, known) })],
  ];
  const said: Message[] = [];
  let heard = new Knowledge(scene.shape);
  for (const [facts, sentence] of parts) {
    if (facts.length === 0) continue;
    const before = heard;
    heard = new Knowledge(scene.shape, [...before.facts, ...new Set(facts)]);
    const shown = meant.filter((fact) => heard.has(fact) && !before.has(fact));
    said.push(sentence());
    if (shown.length > 0) said.push(message('hint.means', { claims: claimsOf(shown) }));
  }
  return {
    said,
    lit: blanks.map((row) => light(scene, row, untold, [])),
  };
}

/** `shown` are the facts whose tiles the page ends on. */
function pageOf(
  scene: Scene,
  cited: readonly number[],
  reason: Reason,
  { shown = [], conclusion, sure }: { shown?: Fact[]; conclusion?: Message; sure?: Knowledge },
): Page {
  const { aspect, remarks = [], premises, meant = [], link } = reason;
  const recalled = recall(scene, reason, sure);
  const said = [
    ...(aspect ? readRows(aspect, cited, scene.rows, scene.wording) : []),
    ...remarks,
    ...recalled.said,
    link,
    conclusion,
  ].filter((one) => !!one);
  return {
    sentence: said.reduce((before, next) => sentences(before, next)),
    lit: [
      ...cited.map((row) => light(scene, row, [...premises, ...meant], shown)),
      ...recalled.lit,
    ],
    keys: [],
  };
}

/** Some conclusions are about digits or places that the rows do not have. */
function shownBy({ argument, rows, facts }: PlainStep, scene: Scene): Fact[] {
  if (argument === 'nowhere-else') return factsAbout('present', digitsOf(facts));
  if (argument !== 'accounted' && argument !== 'left-over') return facts;
  return factsAbout('present', rows.map((row) => scene.rows[row]?.guess).join(''));
}

function plainPage(step: PlainStep, scene: Scene, sure?: Knowledge): Page {
  const { rows, facts } = step;
  const opening = sure ? 'hint.then' : 'hint.so';
  const conclusion = inSentences(facts)
    .map((some, at) =>
      message(at === 0 ? opening : 'hint.also', { claims: claimsOf(some, scene.earlier) }),
    )
    .reduce((before, next) => sentences(before, next));
  const reason = reasonFor(step, scene.rows, scene.shape);
  const page = pageOf(scene, rows, reason, { shown: shownBy(step, scene), conclusion, sure });
  return sure ? page : { ...page, keys: digitsOf(facts) };
}

/** The scene once these steps have been told. */
export function after(steps: readonly Step[], scene: Scene): Scene {
  return { ...scene, earlier: [...(scene.earlier ?? []), ...steps.flatMap(({ facts }) => facts)] };
}

function casePages({ supposed, steps, clash, uses, facts }: CaseStep, scene: Scene): Page[] {
  const sure = new Knowledge(scene.shape, uses);
  const { earlier = [] } = scene;
  const claims = claimsOf([supposed], earlier);
  const trying = message('hint.whatIf', { claims });
  const inTry = { ...scene, earlier: [...earlier, supposed] };
  const walk = [
    ...steps.map((step, at) => plainPage(step, after(steps.slice(0, at), inTry), sure)),
    pageOf(scene, clash.rows, reasonForClash(clash, scene.rows, scene.shape), { sure }),
  ];
  const keys = digitsOf(facts);
  const ending = sentences(
    supposed.kind === 'not-in-place'
      ? message('hint.tryWithoutFailed', {
          digit: supposed.digit,
          place: placeMessage(supposed.place),
        })
      : message('hint.tryFailed', { claims }),
    message('hint.so', { claims: claimsOf(facts, earlier) }),
  );
  return [
    { sentence: sentences(message('hint.letsTry'), trying), lit: [], keys },
    ...walk.map((page) => ({ ...page, trying })),
    { sentence: ending, lit: [], keys },
  ];
}

export function pagesOf(step: Step, scene: Scene): Page[] {
  return step.argument === 'case' ? casePages(step, scene) : [plainPage(step, scene)];
}
