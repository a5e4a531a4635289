// Who will play the next match. A name is looked up only as it is typed; after that a seat goes by id.
import type { Random } from '../../base/random';
import { accept, refuse, type Result } from '../../base/result';
import type { Locale } from '../../languages/locales';
import { freeAvatar, readName, sameName, surpriseName } from '../../players/names';
import {
  currentPlayer,
  findByName,
  namesOf,
  type Level,
  type Player,
  type Roster,
} from '../../players/roster';
import { FEWEST_SEATS, MOST_SEATS, type OwnParty, type Seat, type Sitter } from './state';

export type LineUpChange =
  | { type: 'nameSeat'; seat: number; typed: string }
  | { type: 'levelGuest'; seat: number; level: Level | undefined }
  | { type: 'addSeat' }
  | { type: 'removeSeat'; seat: number }
  /** Seats one of the family, or lets them go if they are seated. */
  | { type: 'togglePlayer'; playerId: string };

const BLANK: Sitter = { playerId: null, name: '' };

function tidied(typed: string): string {
  const name = readName(typed);
  return name.ok ? name.value : typed;
}

function withEnoughSeats(lineUp: Sitter[]): Sitter[] {
  return [...lineUp, BLANK, BLANK].slice(0, Math.max(lineUp.length, FEWEST_SEATS));
}

export function playerIn({ playerId }: Sitter, { players }: Roster): Player | undefined {
  return players.find(({ id }) => id === playerId);
}

export function levelOf(sitter: Sitter, roster: Roster): Level | undefined {
  return (playerIn(sitter, roster) ?? sitter).level;
}

/** Where there are too few seats for everyone, the first is for whoever opened the game. */
function wholeFamily(roster: Roster): Sitter[] {
  const [{ players }, opener] = [roster, currentPlayer(roster)];
  const ordered = players.indexOf(opener) < MOST_SEATS ? players : new Set([opener, ...players]);
  return [...ordered]
    .flatMap(({ id, name }) => (name === null ? [] : { playerId: id, name }))
    .slice(0, MOST_SEATS);
}

/** The line-up under today's names, without anyone who has been removed. */
export function lineUpOf({ lineUp }: OwnParty, roster: Roster): Sitter[] {
  const present = (lineUp ?? wholeFamily(roster)).flatMap((sitter) => {
    if (sitter.playerId === null) return sitter;
    const name = playerIn(sitter, roster)?.name;
    if (!name) return [];
    // "sam " stays as it is, since it may be on its way to "sam and Jo".
    return sameName(tidied(sitter.name), name) ? sitter : { ...sitter, name };
  });
  return withEnoughSeats(present);
}

function withSeatFor(lineUp: Sitter[], sitter: Sitter): Result<Sitter[]> {
  return lineUp.length < MOST_SEATS
    ? accept([...lineUp, sitter])
    : refuse('party.seats', { fewest: FEWEST_SEATS, most: MOST_SEATS });
}

/** Someone who joins takes the place of a guest with their name, or else the first blank seat. */
function withPlayer(lineUp: Sitter[], playerId: string, name: string): Result<Sitter[]> {
  const free = [name, '']
    .map((wanted) => lineUp.findIndex((one) => sameName(tidied(one.name), wanted)))
    .find((seat) => seat >= 0);
  const sitter = { playerId, name };
  return free === undefined ? withSeatFor(lineUp, sitter) : accept(lineUp.with(free, sitter));
}

export function changeLineUp(
  lineUp: Sitter[],
  change: LineUpChange,
  { players }: Roster,
): Result<Sitter[]> {
  const edit = (place: number, edited: Partial<Sitter>): Result<Sitter[]> =>
    accept(lineUp.map((one, seat) => (seat === place ? { ...one, ...edited } : one)));

  switch (change.type) {
    case 'nameSeat': {
      const playerId = findByName(players, tidied(change.typed))?.id ?? null;
      return edit(change.seat, { playerId, name: change.typed });
    }
    case 'levelGuest':
      return edit(change.seat, { level: change.level });
    case 'addSeat':
      return withSeatFor(lineUp, BLANK);
    case 'removeSeat':
      return accept(withEnoughSeats(lineUp.toSpliced(change.seat, 1)));
    case 'togglePlayer': {
      const others = lineUp.filter(({ playerId }) => playerId !== change.playerId);
      const name = players.find(({ id }) => id === change.playerId)?.name;
      return name && others.length === lineUp.length
        ? withPlayer(lineUp, change.playerId, name)
        : accept(withEnoughSeats(others));
    }
  }
}

export interface Household {
  roster: Roster;
  /** Names for the seats that were left blank. */
  surprises: readonly string[];
  /** The language of any of the family who have none of their own. */
  locale?: Locale;
}

/** A guest gets an avatar that nobody has, and a blank seat a surprise name. */
export function seatsFor(
  lineUp: Sitter[],
  { roster, surprises, locale: everyones }: Household,
  random: Random,
): Result<Omit<Seat, 'score'>[]> {
  const taken = [...namesOf(roster.players), ...lineUp.map(({ name }) => tidied(name))];
  const seats: Omit<Seat, 'score'>[] = [];
  for (const sitter of lineUp) {
    const typed = readName(sitter.name);
    if (!typed.ok) return typed;
    const player = playerIn(sitter, roster);
    const name = player?.name ?? (typed.value || surpriseName(surprises, taken, random));
    const [level, locale] = [levelOf(sitter, roster), player && (player.locale ?? everyones)];
    taken.push(name);
    seats.push({
      playerId: player?.id ?? null,
      name,
      avatar: player?.avatar ?? freeAvatar([...roster.players, ...seats].map((one) => one.avatar)),
      ...(level && { level }),
      ...(locale && { locale }),
    });
  }
  return accept(seats);
}

/** The same seats for another match, at today's levels and without anyone who has been removed. */
export function seatsAgain(seats: Seat[], roster: Roster): Seat[] {
  return seats.flatMap((seat) => {
    if (seat.playerId === null) return seat;
    const player = playerIn(seat, roster);
    return player ? { ...seat, level: player.level, locale: player.locale ?? seat.locale } : [];
  });
}
