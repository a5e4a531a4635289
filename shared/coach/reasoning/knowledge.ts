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
  ) {
    this.digits = [...shape.digits];
    this.places = placesOf(shape);
    for (const fact of facts) {
      (this.#about[Number(fact.digit)] ??= []).push(fact);
      if (fact.kind === 'in-place') this.#placed[fact.place] = fact;
    }
  }

  get isComplete(): boolean {
    return this.places.every((place) => this.#placed[place]);
  }

  with(facts: readonly Fact[]): Knowledge {
    return new Knowledge(this.shape, [...this.facts, ...facts]);
  }

  placedAt(place: number): Fact | undefined {
    return this.#placed[place];
  }

  placingsOf(digit: string): Fact[] {
    return this.#placed.filter((fact): fact is Fact => fact?.digit === digit);
  }

  /** The fewest times that the digit can occur. */
  least(digit: string): Bound {
    return (this.#leasts[Number(digit)] ??= this.#findLeast(digit));
  }

  /** The most times that the digit can occur. */
  most(digit: string): Bound {
    return (this.#mosts[Number(digit)] ??= this.#findMost(digit));
  }

  #findLeast(digit: string): Bound {
    const placings = this.placingsOf(digit);
    const repeated = this.#find('repeated', digit);
    if (repeated && placings.length < 2) return { count: 2, uses: [repeated] };
    const present = this.#find('present', digit);
    if (present && placings.length < 2) return { count: 1, uses: [present] };
    return { count: placings.length, uses: placings };
  }

  #findMost(digit: string): Bound {
    const absent = this.#find('absent', digit);
    if (absent) return { count: 0, uses: [absent] };
    if (!this.shape.secretRepeats) return { count: 1, uses: [] };
    const single = this.#find('single', digit);
    return single ? { count: 1, uses: [single] } : { count: this.shape.length, uses: [] };
  }

  /** The facts that keep the digit from this place. Undefined if it may be there. */
  barring(digit: string, place: number): Fact[] | undefined {
    const placed = this.#placed[place];
    if (placed?.digit === digit) return undefined;
    const plain = this.#find('absent', digit) ?? this.#find('not-in-place', digit, place) ?? placed;
    if (plain) return [plain];
    const elsewhere = this.#find('in-place', digit);
    const most = this.most(digit);
    return elsewhere && most.count === 1 ? [elsewhere, ...most.uses] : undefined;
  }

  /** Whether hearing the fact would teach nothing. */
  has(fact: Fact): boolean {
    switch (fact.kind) {
      case 'in-place':
        return this.#placed[fact.place]?.digit === fact.digit;
      case 'not-in-place':
        return this.barring(fact.digit, fact.place) !== undefined;
      case 'absent':
        return this.most(fact.digit).count === 0;
      case 'single':
        return this.most(fact.digit).count <= 1;
      case 'present':
        return this.least(fact.digit).count >= 1;
      case 'repeated':
        return this.least(fact.digit).count >= 2;
    }
  }

  #find(kind: Fact['kind'], digit: string, place?: number): Fact | undefined {
    for (const fact of this.#about[Number(digit)] ?? []) {
      if (fact.kind === kind && (place === undefined || fact.place === place)) return fact;
    }
    return undefined;
  }
}
