import * as v from 'valibot';
import { randomId, type Random } from '../base/random';
import { accept, refuse, type Result } from '../base/result';
import { IdSchema, orElse, TextSchema, TimeSchema } from '../base/schemas';
import { freeName } from '../base/text';
import { LocaleSchema } from '../languages/locales';
import { AVATARS, freeAvatar, LONGEST_NAME, readName, sameName, surpriseName } from './names';
import { ThemeSchema } from './theme';

export const AvatarSchema = v.picklist(Object.values(AVATARS));

export const LEVELS = ['early', 'reader', 'grownUp'] as const;
export type Level = (typeof LEVELS)[number];

/** With none, everything plays as the originals did. */
export const LevelSchema = v.optional(v.picklist(LEVELS));

const PLAYER_FIELDS = {
  id: IdSchema,
  /** The guest, who plays until someone gives a name, has none. */
  name: orElse(v.nullable(TextSchema), null),
  avatar: orElse(AvatarSchema, AVATARS.fox),
  level: LevelSchema,
  locale: LocaleSchema,
  theme: ThemeSchema,
};

const PlayerSchema = v.object(PLAYER_FIELDS);

function withoutRepeats<T extends { id: string }>(players: T[]): T[] {
  return players.filter(({ id }, place) => players.findIndex((one) => one.id === id) === place);
}

export const RosterSchema = v.pipe(
  v.object({
    currentId: orElse(IdSchema, 'nobody'),
    players: v.pipe(v.array(PlayerSchema), v.nonEmpty(), v.transform(withoutRepeats)),
    /** Their games and history are kept until someone deletes them for good. */
    removed: orElse(v.array(v.object({ ...PLAYER_FIELDS, removedAt: TimeSchema })), []),
  }),
  v.transform(({ currentId, players, removed }) => ({
    currentId: (players.find(({ id }) => id === currentId) ?? players[0])?.id ?? currentId,
    players,
    removed: removed.filter(({ id }) => players.every((player) => player.id !== id)),
  })),
);

export type Player = v.InferOutput<typeof PlayerSchema>;
export type Roster = v.InferOutput<typeof RosterSchema>;

export function guestRoster(id: string): Roster {
  return { currentId: id, players: [{ id, name: null, avatar: AVATARS.fox }], removed: [] };
}

export function currentPlayer({ players, currentId }: Roster): Player {
  const player = players.find(({ id }) => id === currentId);
  if (!player) throw new Error('The current player is not in the family.');
  return player;
}

export function namesOf(players: Player[]): string[] {
  return players.flatMap(({ name }) => name ?? []);
}

/** Everyone who has games on this computer, removed or not. */
export function everyoneIn({ players, removed }: Roster): Player[] {
  return [...players, ...removed];
}

export function findByName(players: Player[], name: string): Player | undefined {
  return players.find((player) => player.name !== null && sameName(player.name, name));
}

function nameIsTaken(name: string): Result<never> {
  return refuse('name.taken', { name });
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

/** Adds a player and picks them. A guest takes the name instead, and so keeps their games. */
export function addPlayer(
  roster: Roster,
  typed: string,
  surprises: readonly string[],
  random: Random,
): Result<Roster> {
  const { players } = roster;
  const read = readName(typed);
  if (!read.ok) return read;
  if (findByName(players, read.value)) return nameIsTaken(read.value);
  const taken = namesOf(players);
  const name = read.value || freeName(surpriseName(surprises, taken, random), taken, LONGEST_NAME);
  const guest = players.find((player) => player.name === null);
  if (guest) return accept(selectPlayer(withPlayer(roster, { ...guest, name }), guest.id));
  const player = {
    id: randomId(random),
    name,
    avatar: freeAvatar(players.map(({ avatar }) => avatar)),
  };
  return accept({ ...roster, currentId: player.id, players: [...players, player] });
}

export function pickOrAddPlayer(
  roster: Roster,
  typed: string,
  surprises: readonly string[],
  random: Random,
): Result<Roster> {
  const name = readName(typed);
  const known = name.ok && findByName(roster.players, name.value);
  return known
    ? accept(selectPlayer(roster, known.id))
    : addPlayer(roster, typed, surprises, random);
}

export function editPlayer(roster: Roster, edited: Player & { name: string }): Result<Roster> {
  const name = readName(edited.name);
  if (!name.ok) return name;
  const isGuest = roster.players.some(({ id, name }) => id === edited.id && name === null);
  if (name.value === '' && !isGuest) return refuse('name.empty');
  const others = roster.players.filter(({ id }) => id !== edited.id);
  if (findByName(others, name.value)) return nameIsTaken(name.value);
  return accept(withPlayer(roster, { ...edited, name: name.value || null }));
}

/** The guest of `before` who has a name in `after`. */
export function namedGuest(before: Roster, after: Roster): (Player & { name: string }) | undefined {
  const guestIds = before.players.flatMap(({ id, name }) => (name === null ? id : []));
  return after.players.find(
    (player): player is Player & { name: string } =>
      player.name !== null && guestIds.includes(player.id),
  );
}

/** Makes a new player of what the guest was to become, and leaves the guest as they were. */
export function addBesideGuest(roster: Roster, named: Player, random: Random): Roster {
  const avatars = roster.players.map(({ avatar }) => avatar);
  const isGuests = roster.players.some(
    ({ id, avatar }) => id === named.id && avatar === named.avatar,
  );
  const player = {
    ...named,
    id: randomId(random),
    avatar: isGuests ? freeAvatar(avatars) : named.avatar,
  };
  return { ...roster, currentId: player.id, players: [...roster.players, player] };
}

export function removePlayer(roster: Roster, id: string, now: Date, random: Random): Roster {
  const leaving = roster.players.find((player) => player.id === id);
  if (!leaving) return roster;
  const players = roster.players.filter((player) => player !== leaving);
  const removed = [...roster.removed, { ...leaving, removedAt: now.toISOString() }];
  const current = players.find((player) => player.id === roster.currentId) ?? players[0];
  if (!current) return { ...guestRoster(randomId(random)), removed };
  return { currentId: current.id, players, removed };
}

/** If someone has taken their name meanwhile, they come back as "Mia (2)". */
export function bringBackPlayer(roster: Roster, id: string): Roster {
  const returning = roster.removed.find((player) => player.id === id);
  if (!returning) return roster;
  const name = returning.name && freeName(returning.name, namesOf(roster.players), LONGEST_NAME);
  return {
    ...roster,
    players: [...roster.players, v.parse(PlayerSchema, { ...returning, name })],
    removed: roster.removed.filter((player) => player !== returning),
  };
}

/** Only someone who has been removed can be deleted for good. */
export function erasePlayer(roster: Roster, id: string): Roster {
  return { ...roster, removed: roster.removed.filter((player) => player.id !== id) };
}
