// A step as the player meets it: a few short sentences at a time, with the tiles that they speak of.
import { message, sentences, type Message } from '../../base/message';
import type { Wording } from '../../numbers/answers';
import type { Shape } from '../../numbers/rules';
import type { Row } from '../../numbers/score';
import { digitsOf, factsAbout, placesOf, type Fact } from '../fact';
import { Knowledge } from '../reasoning/knowledge';
import type { CaseStep, PlainStep, Step } from '../reasoning/step';
import { claimsOf } from './claims';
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

/** Sorts the premises by how they are known. Outside a case, all are `sure`. */
function recall(
  scene: Scene,
  premises: Fact[],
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
  const said = [
    untold.length > 0 &&
      message('hint.knowFrom', { ...guessesNamed(blanks), claims: claimsOf(untold) }),
    known.length > 0 && message('hint.know', { claims: claimsOf(known) }),
    tried.length > 0 && message('hint.inThisTry', { claims: claimsOf(tried) }),
  ];
  return {
    said: said.filter((one) => !!one),
    lit: blanks.map((row) => light(scene, row, untold, [])),
  };
}

/** `shown` are the facts whose tiles the page ends on. */
function pageOf(
  scene: Scene,
  cited: readonly number[],
  { aspect, remarks = [], premises, meant = [], link }: Reason,
  { shown = [], conclusion, sure }: { shown?: Fact[]; conclusion?: Message; sure?: Knowledge },
): Page {
  const recalled = recall(scene, premises, sure);
  const said = [
    ...(aspect ? readRows(aspect, cited, scene.rows, scene.wording) : []),
    ...remarks,
    ...recalled.said,
    meant.length > 0 ? message('hint.means', { claims: claimsOf(meant) }) : undefined,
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
  const conclusion = message(sure ? 'hint.then' : 'hint.so', { claims: claimsOf(facts) });
  const reason = reasonFor(step, scene.rows, scene.shape);
  const page = pageOf(scene, rows, reason, { shown: shownBy(step, scene), conclusion, sure });
  return sure ? page : { ...page, keys: digitsOf(facts) };
}

function casePages({ supposed, steps, clash, uses, facts }: CaseStep, scene: Scene): Page[] {
  const sure = new Knowledge(scene.shape, uses);
  const trying = message('hint.whatIf', { claims: claimsOf([supposed]) });
  const walk = [
    ...steps.map((step) => plainPage(step, scene, sure)),
    pageOf(scene, clash.rows, reasonForClash(clash, scene.rows, scene.shape), { sure }),
  ];
  const keys = digitsOf(facts);
  const ending = sentences(
    message('hint.tryFailed', { claims: claimsOf([supposed]) }),
    message('hint.so', { claims: claimsOf(facts) }),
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
