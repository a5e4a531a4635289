// A match moves from its starter's games to the family and makes room for numbers, and a line-up
// goes from names to ids.
import { AVATARS, sameName } from '../../../../shared/players/names';
import { fieldsOf, inFields, isFields, onFields, onItems, type Migrate } from '../migration';

const WORDS_ALONE = { plays: 'words', numberGame: 'bagels' };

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
    ...WORDS_ALONE,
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
  if (!isFields(match)) return [];
  const { wordNumber: place, seats, ...kept } = match;
  const added = { ...WORDS_ALONE, number: null, numberTurn: 0, earlierWords: [], feats: [] };
  return [{ isFair: false, ...kept, ...added, place, seats: withAvatars(seats) }];
}

/** An entry from version 1 named no player. Like one whose player has gone, it keeps its name. */
const entries = onItems(onFields((entry) => ({ ...entry, playerId: entry.playerId ?? 'nobody' })));
const edition = inFields({ entries, erased: entries });

export const topTen = inFields({ hangman: edition, children: edition });
