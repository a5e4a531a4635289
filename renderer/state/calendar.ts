/** The day on the player's own calendar, as the rules take it. */
export function today(): string {
  // Swedish dates run from the year to the day.
  return new Date().toLocaleDateString('sv');
}
