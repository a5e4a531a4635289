import * as v from 'valibot';
import { randomId, type Random } from '../random';
import { accept, refuse, type Result } from '../result';
import { IdSchema, TextSchema } from '../schemas';
import { AVATARS, readName, sameName } from './names';

export const AvatarSchema = v.picklist(Object.values(AVATARS));

/** The guest, who plays until someone gives a name, has none. */
const PlayerSchema = v.object({ id: IdSchema, name: v.nullable(TextSchema), avatar: AvatarSchema });

export const RosterSchema = v.pipe(
  v.object({ currentId: IdSchema, players: v.array(PlayerSchema) }),
  v.check(({ currentId, players }) => players.some(({ id }) => id === currentId)),
  v.check(({ players }) => new Set(players.map(({ id }) => id)).size === players.length),
);

export type Player = v.InferOutput<typeof PlayerSchema>;
export type Roster = v.InferOutput<typeof RosterSchema>;

export function guestRoster(id: string): Roster {
  return { currentId: id, players: [{ id, name: null, avatar: AVATARS.Fox }] };
}

export function namesOf(players: Player[]): string[] {
  return players.flatMap(({ name }) => name ?? []);
}

function withPlayer(roster: Roster, changed: Player): Roster {
  return {
    ...roster,
    players: roster.players.map((player) => (player.id === changed.id ? changed : player)),
  };
}

export function selectPlayer(roster: Roster, id: string): Roster {
  return roster.players.some((player) => player.id === id) ? { ...roster, currentId: id } : roster;
}

/** Picks the player with this name, or makes one. A guest takes the name and keeps their games. */
export function pickOrCreate(roster: Roster, typed: string, random: Random): Result<Roster> {
  const { players } = roster;
  const name = readName(typed, namesOf(players), random);
  if (!name.ok) return name;
  const known = players.find((player) => player.name !== null && sameName(player.name, name.value));
  if (known) return accept(selectPlayer(roster, known.id));
  const guest = players.find((player) => player.name === null);
  if (guest)
    return accept(selectPlayer(withPlayer(roster, { ...guest, name: name.value }), guest.id));
  const avatar = Object.values(AVATARS).find((free) =>
    players.every((player) => player.avatar !== free),
  );
  const player = { id: randomId(random), name: name.value, avatar: avatar ?? AVATARS.Fox };
  return accept({ currentId: player.id, players: [...players, player] });
}

export function editPlayer(
  roster: Roster,
  edited: Player & { name: string },
  random: Random,
): Result<Roster> {
  const taken = namesOf(roster.players.filter(({ id }) => id !== edited.id));
  const name = readName(edited.name, taken, random);
  if (!name.ok) return name;
  if (taken.some((other) => sameName(other, name.value))) {
    return refuse(`There is already a player called ${name.value}. Try another name.`);
  }
  return accept(withPlayer(roster, { ...edited, name: name.value }));
}

export function removePlayer(roster: Roster, id: string, random: Random): Roster {
  const players = roster.players.filter((player) => player.id !== id);
  const current = players.find((player) => player.id === roster.currentId) ?? players[0];
  return current ? { currentId: current.id, players } : guestRoster(randomId(random));
}
