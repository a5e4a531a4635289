// The family's matches, and which of them a player has before them.
import { everyoneIn, type Roster } from '../../players/roster';
import { isOver } from './match';
import type { Match, PartySave, Seat } from './state';

export function openMatch({ matches, matchId }: PartySave): Match | undefined {
  return matches.find(({ id }) => id === matchId);
}

export function waitingMatches({ matches }: PartySave): Match[] {
  return matches.filter((match) => !isOver(match));
}

/** The unfinished match that a player left open, or else the latest with a seat for them. */
export function matchToCarryOn(save: PartySave, playerId: string): Match | undefined {
  const waiting = waitingMatches(save);
  return (
    waiting.find(({ id }) => id === save.matchId) ??
    waiting.find(({ seats }) => seats.some((seat) => seat.playerId === playerId))
  );
}

/** Gives each player's seat the name and the avatar that they have now. */
export function withPlayersOf(matches: Match[], roster: Roster): Match[] {
  const players = everyoneIn(roster);
  const follow = (seat: Seat): Seat => {
    const player = players.find(({ id }) => id === seat.playerId);
    return player ? { ...seat, name: player.name ?? seat.name, avatar: player.avatar } : seat;
  };
  return matches.map((match) => ({ ...match, seats: match.seats.map(follow) }));
}
