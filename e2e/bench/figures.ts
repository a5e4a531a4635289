export function percentile(numbers: number[], fraction: number) {
  return numbers.toSorted((a, b) => a - b)[Math.ceil(numbers.length * fraction) - 1];
}

export const median = (numbers: number[]) => percentile(numbers, 0.5);

export function report(measure: string, figure: string, target: string, isMet: boolean) {
  console.log(`${measure}: ${figure} (target ${target}: ${isMet ? 'met' : 'MISSED'})`);
}

export function reportRatio(
  measure: string,
  unit: string,
  figures: number[],
  baseline: number[],
  most: number,
) {
  const [ours, theirs] = [median(figures), median(baseline)];
  const digits = theirs < 20 ? 2 : 0;
  const text = `${ours.toFixed(digits)} ${unit} against ${theirs.toFixed(digits)}, ${(ours / theirs).toFixed(2)} times`;
  report(measure, text, `at most ${most}`, ours / theirs <= most);
}
