/** `right` includes `inPlace`. In Bagels, Fermis are `inPlace` and Picos are the rest of `right`. */
export interface Score {
  right: number;
  inPlace: number;
}

/** A guess and its answer: all that a player can see of the secret. */
export interface Row {
  guess: string;
  score: Score;
}

export type Mark = 'in-place' | 'misplaced' | 'absent';

/** What each digit of the guess earned. A digit of the secret matches at most once. */
export function markDigits(secret: string, guess: string): Mark[] {
  const unmatched = [...secret].filter((digit, place) => digit !== guess[place]);
  return [...guess].map((digit, place) => {
    if (digit === secret[place]) return 'in-place';
    const found = unmatched.indexOf(digit);
    if (found < 0) return 'absent';
    unmatched.splice(found, 1);
    return 'misplaced';
  });
}

export function scoreGuess(secret: string, guess: string): Score {
  const marks = markDigits(secret, guess);
  return {
    right: marks.filter((mark) => mark !== 'absent').length,
    inPlace: marks.filter((mark) => mark === 'in-place').length,
  };
}
