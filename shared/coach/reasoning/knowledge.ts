import type { Shape } from '../../numbers/rules';
import { placesOf, type Fact } from '../fact';

/** A number, and the facts that it rests on. */
export interface Bound {
  count: number;
  uses: Fact[];
}

/** What someone knows of the secret, with whatever then goes without saying. */
export class Knowledge {
  readonly digits: string[];
  readonly places: number[];
  readonly #about: Fact[][] = [];
  readonly #leasts: Bound[] = [];
  readonly #mosts: Bound[] = [];
  readonly #placed: (Fact | undefined)[] = [];

  constructor(
    readonly shape: Shape,
    readonly facts: readonly Fact[] = [],
    /** While a case is tried, what was known before it. That makes the better reason. */
    private readonly sure?: Knowledge,
  ) {
    this.digits = [...shape.digits];
    this.places = placesOf(shape);
    for (const fact of facts) {
      (this.#about[Number(fact.digit)] ??= []).push(fact);
      if (fact.kind === 'in-place') this.#placed[fact.place] ??= fact;
    }
  }

  /** The facts that give a place its digit. */
  get placings(): Fact[] {
    return this.#placed.filter((fact) => fact !== undefined);
  }

  get isComplete(): boolean {
    return this.places.every((place) => this.#placed[place]);
  }

  with(facts: readonly Fact[]): Knowledge {
    const news = facts.filter((fact) => !this.has(fact));
    return new Knowledge(this.shape, [...this.facts, ...news], this.sure);
  }

  supposing(fact: Fact): Knowledge {
    return new Knowledge(this.shape, [...this.facts, fact], this);
  }

  placedAt(place: number): Fact | undefined {
    return this.#placed[place];
  }

  /** The fewest times that the digit can occur. */
  least(digit: string): Bound {
    return (this.#leasts[Number(digit)] ??= this.#findLeast(digit));
  }

  /** The most times that the digit can occur. */
  most(digit: string): Bound {
    return (this.#mosts[Number(digit)] ??= this.#findMost(digit));
  }

  /** The facts that keep the digit from this place. Undefined if it may be there. */
  barring(digit: string, place: number): Fact[] | undefined {
    const placed = this.#placed[place];
    if (placed?.digit === digit) return undefined;
    const before = this.sure?.barring(digit, place);
    if (before) return before;
    const most = this.most(digit);
    if (most.count === 0) return most.uses;
    const plain = this.#factsOf(digit).find((fact) => fact.place === place) ?? placed;
    if (plain) return [plain];
    if (this.least(digit).count < most.count) return undefined;
    const elsewhere = this.#placingsOf(digit);
    return elsewhere.length >= most.count ? [...elsewhere, ...most.uses] : undefined;
  }

  /** The known facts that say as much as this one, if any do. */
  groundsFor(fact: Fact): Fact[] | undefined {
    switch (fact.kind) {
      case 'in-place': {
        const placed = this.#placed[fact.place];
        return placed?.digit === fact.digit ? [placed] : undefined;
      }
      case 'not-in-place':
        return this.barring(fact.digit, fact.place);
      case 'absent':
      case 'at-most': {
        const { count, uses } = this.most(fact.digit);
        return count <= (fact.times ?? 0) ? uses : undefined;
      }
      case 'present':
      case 'at-least': {
        const { count, uses } = this.least(fact.digit);
        return count >= (fact.times ?? 1) ? uses : undefined;
      }
    }
  }

  /** Whether hearing the fact would teach nothing. */
  has(fact: Fact): boolean {
    return this.groundsFor(fact) !== undefined;
  }

  #factsOf(digit: string): Fact[] {
    return this.#about[Number(digit)] ?? [];
  }

  #placingsOf(digit: string): Fact[] {
    return this.#factsOf(digit).filter(
      (fact) => fact.kind === 'in-place' && this.#placed[fact.place] === fact,
    );
  }

  #findLeast(digit: string): Bound {
    let stated: Bound = { count: 0, uses: [] };
    for (const fact of this.#factsOf(digit)) {
      const count = fact.kind === 'at-least' ? fact.times : Number(fact.kind === 'present');
      if (count > stated.count) stated = { count, uses: [fact] };
    }
    const placings = this.#placingsOf(digit);
    return placings.length > stated.count ? { count: placings.length, uses: placings } : stated;
  }

  #findMost(digit: string): Bound {
    let most: Bound = { count: this.shape.secretRepeats ? this.shape.length : 1, uses: [] };
    for (const fact of this.#factsOf(digit)) {
      if (fact.kind !== 'absent' && fact.kind !== 'at-most') continue;
      const count = fact.times ?? 0;
      if (count < most.count) most = { count, uses: [fact] };
    }
    return most;
  }
}
