/** How long something that was removed can be brought back. */
export const DAYS_IN_BIN = 30;

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

export function lastDayInBin(removedAt: string): Date {
  return new Date(Date.parse(removedAt) + DAYS_IN_BIN * DAY_MILLISECONDS);
}

export function hasExpired(removedAt: string, now: Date): boolean {
  return lastDayInBin(removedAt) < now;
}
