export function percentile(numbers: number[], fraction: number): number {
  return numbers.toSorted((a, b) => a - b)[Math.ceil(numbers.length * fraction) - 1] ?? NaN;
}

export function median(numbers: number[]): number {
  return percentile(numbers, 0.5);
}

/** Takes turns between the measures, after one round that warms the caches and is dropped. */
export async function alternate<T>(
  rounds: number,
  ...measures: (() => Promise<T>)[]
): Promise<T[][]> {
  const figures = measures.map((): T[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [place, measure] of measures.entries()) figures[place]?.push(await measure());
  }
  return figures.map((each) => each.slice(1));
}

export function report(measure: string, figure: string, target: string, isMet: boolean): void {
  console.log(`${measure}: ${figure} (target ${target}: ${isMet ? 'met' : 'MISSED'})`);
}

export function reportRatio(
  measure: string,
  unit: string,
  figures: number[],
  baseline: number[],
  most: number,
): void {
  const [ours, theirs] = [median(figures), median(baseline)];
  const digits = theirs < 20 ? 2 : 0;
  const text = `${ours.toFixed(digits)} ${unit} against ${theirs.toFixed(digits)}, ${(ours / theirs).toFixed(2)} times`;
  report(measure, text, `at most ${Number(most.toFixed(2))}`, ours / theirs <= most);
}
