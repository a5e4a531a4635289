export function shortened(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest - 1).toWellFormed()}…` : text;
}

/** The name itself, or else "Name (2)", "Name (3)" and so on. */
export function freeName(name: string, names: readonly string[], longest: number): string {
  const taken = new Set(names.map((one) => one.toLowerCase()));
  let candidate = name;
  for (let number = 2; taken.has(candidate.toLowerCase()); number += 1) {
    const suffix = ` (${number})`;
    candidate = shortened(name, longest - suffix.length) + suffix;
  }
  return candidate;
}

/** A letter of a script that runs right to left. */
export const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

export function directionOf(text: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';
}
