/** The step at which each thing goes. Something goes at every step, so no two look alike. */
export const LOST_AT = {
  broom: 2,
  leftArm: 3,
  hat: 4,
  rightArm: 5,
  chest: 6,
  scarf: 7,
  winter: 8,
  nose: 9,
  base: 10,
  head: 11,
} as const;

interface Snowball {
  y: number;
  rx: number;
  ry: number;
}

interface Snowballs {
  base: Snowball;
  chest: Snowball;
  head: Snowball & { x: number; turn: number };
}

/** The snowman's shape at a step: he slumps, loses his chest, then his base. */
export function snowballs(step: number): Snowballs {
  const baseHalf = step < LOST_AT.base ? 43 - step * 2.2 : 0;
  const chestHalf = step < LOST_AT.chest ? 33 - step * 1.8 : 0;
  const headHalf = 31 - step * 0.4;
  const chestY = -baseHalf * 1.9 - chestHalf * 0.5;
  const lean = step % 2 ? -step : step;
  return {
    base: { y: 4 - baseHalf, rx: 54 + step, ry: baseHalf },
    chest: { y: chestY, rx: 41 + step * 0.4, ry: chestHalf },
    head: {
      x: lean,
      y: chestY - chestHalf - headHalf * 0.65,
      rx: 34,
      ry: headHalf,
      turn: lean * 1.4,
    },
  };
}
