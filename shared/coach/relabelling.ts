/** Renaming the digits and reordering the places changes no score, so it changes no strategy. */
export interface Relabelling {
  /** For each place, the place that its digit comes from. */
  places: readonly number[];
  /** The new name of each digit that has one so far. */
  digits: ReadonlyMap<string, string>;
}

function orderings(places: readonly number[]): number[][] {
  if (places.length === 0) return [[]];
  return places.flatMap((first) =>
    orderings(places.filter((place) => place !== first)).map((rest) => [first, ...rest]),
  );
}

/** Every order of the places, starting with the unchanged one, with no digit renamed yet. */
export function allReorderings(length: number): Relabelling[] {
  const places = Array.from({ length }, (_, place) => place);
  return orderings(places).map((order) => ({ places: order, digits: new Map() }));
}

/** Renames further digits so that `from` turns into `to`. Null if no renaming can do that. */
export function extendRelabelling(
  start: Relabelling,
  from: string,
  to: string,
): Relabelling | null {
  const digits = new Map(start.digits);
  for (const [place, source] of start.places.entries()) {
    const [digit, name] = [from.charAt(source), to.charAt(place)];
    if (digits.get(digit) === name) continue;
    if (digits.has(digit) || [...digits.values()].includes(name)) return null;
    digits.set(digit, name);
  }
  return { places: start.places, digits };
}

/** The new name of every digit. Those without one share out the spare names in order. */
export function completeRenaming({ digits }: Relabelling, allDigits: string): Map<string, string> {
  const taken = new Set(digits.values());
  const spare = [...allDigits].filter((name) => !taken.has(name));
  return new Map([...allDigits].map((digit) => [digit, digits.get(digit) ?? spare.shift() ?? '']));
}

export function relabel(number: string, relabelling: Relabelling, allDigits: string): string {
  const names = completeRenaming(relabelling, allDigits);
  return relabelling.places.map((source) => names.get(number.charAt(source))).join('');
}
