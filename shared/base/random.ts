/** Returns a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** Scrambles 32 bits so that neighbouring inputs give unrelated outputs. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Not from a library: puzzle codes rely on this sequence staying the same in every release. */
export function seededRandom(seed: number): Random {
  let state = scramble(seed);
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    return scramble(state) / 2 ** 32;
  };
}

export function randomBelow(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

export function pick<T>(choices: readonly T[], random: Random): T {
  const choice = choices[randomBelow(choices.length, random)];
  if (choice === undefined) throw new RangeError('There is nothing to pick from.');
  return choice;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const drawn = items.map((item) => ({ item, lot: random() }));
  return drawn.sort((a, b) => a.lot - b.lot).map(({ item }) => item);
}

export function randomId(random: Random): string {
  return Array.from({ length: 16 }, () => randomBelow(36, random).toString(36)).join('');
}
