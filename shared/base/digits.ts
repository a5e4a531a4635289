function isDigit(codePoint: number): boolean {
  return /\p{Nd}/u.test(String.fromCodePoint(codePoint));
}

/** Turns the digits of any script, such as Persian ۴ or full-width ４, into 0 to 9. */
export function withWesternDigits(text: string): string {
  return text.normalize('NFKC').replace(/\p{Nd}/gu, (digit) => {
    // Unicode keeps each script's ten digits together and in order.
    const codePoint = digit.codePointAt(0) ?? 0;
    let zero = codePoint;
    while (isDigit(zero - 1)) zero -= 1;
    return String((codePoint - zero) % 10);
  });
}
