// A match moves from its starter's games to the family, and a line-up goes from names to ids.
import { AVATARS, sameName } from '../../../../shared/players/names';
import { fieldsOf, inFields, isFields, onFields, onItems, type Migrate } from '../migration';

/** A name meant whoever had it, so it becomes the player who has it now. */
function sitter(roster: unknown): Migrate {
  const { players } = fieldsOf(roster);
  const family = Array.isArray(players) ? players.map(fieldsOf) : [];
  return (name) => {
    const player = family.find(
      (one) => typeof one.name === 'string' && sameName(one.name, String(name).trim()),
    );
    return { playerId: player?.id ?? null, name };
  };
}

export function ownParty(roster: unknown): Migrate {
  return onFields(({ match, ...options }) => ({
    ...options,
    lineUp: onItems(sitter(roster))(options.lineUp),
    matchId: fieldsOf(match).id ?? null,
  }));
}

/** A seat from version 1 had no avatar, and was shown with one from the end of the set. */
function withAvatars(seats: unknown): unknown {
  if (!Array.isArray(seats)) return seats;
  return seats.map((seat: unknown, place) =>
    isFields(seat) ? { avatar: Object.values(AVATARS).at(-1 - place), ...seat } : seat,
  );
}

/** The match, if there is one, in a player's saves from version 2. */
export function matchesIn(saves: unknown): unknown[] {
  const { match } = fieldsOf(fieldsOf(saves).party);
  return isFields(match) ? [{ isFair: false, ...match, seats: withAvatars(match.seats) }] : [];
}

/** An entry from version 1 named no player. Like one whose player has gone, it keeps its name. */
const entries = onItems(onFields((entry) => ({ ...entry, playerId: entry.playerId ?? 'nobody' })));
const edition = inFields({ entries, erased: entries });

export const topTen = inFields({ hangman: edition, children: edition });
