import { message, type Showable } from '../base/message';
import { pick, type Random } from '../base/random';
import { accept, refuse, type Result } from '../base/result';

export const LONGEST_NAME = 60;

/** Emoji, drawn from the bundled pictures. */
export const AVATARS = {
  fox: '🦊',
  panda: '🐼',
  frog: '🐸',
  unicorn: '🦄',
  tiger: '🐯',
  octopus: '🐙',
  penguin: '🐧',
  rabbit: '🐰',
  koala: '🐨',
  dinosaur: '🦖',
  robot: '🤖',
  rocket: '🚀',
  lion: '🦁',
  monkey: '🐵',
  owl: '🦉',
  cat: '🐱',
  dog: '🐶',
  bear: '🐻',
  pig: '🐷',
  whale: '🐳',
  turtle: '🐢',
  butterfly: '🦋',
  hedgehog: '🦔',
  dragon: '🐲',
  chick: '🐥',
  ladybird: '🐞',
  crab: '🦀',
  elephant: '🐘',
  giraffe: '🦒',
  flamingo: '🦩',
} as const;

export const AVATAR_IDS = Object.keys(AVATARS) as (keyof typeof AVATARS)[];

export type Avatar = (typeof AVATARS)[keyof typeof AVATARS];

/** One that nobody has, or else one that the fewest have. */
export function freeAvatar(taken: readonly (string | undefined)[]): Avatar {
  const uses = (avatar: Avatar): number => taken.filter((other) => other === avatar).length;
  return Object.values(AVATARS).reduce((rarest, avatar) =>
    uses(avatar) < uses(rarest) ? avatar : rarest,
  );
}

export function sameName(a: string, b: string): boolean {
  return a.localeCompare(b, 'en', { sensitivity: 'accent' }) === 0;
}

/** Tidies a typed name. One with nothing to see in it comes back empty. */
export function readName(typed: string): Result<string> {
  const name = typed
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if ([...name].length > LONGEST_NAME) {
    return refuse('name.tooLong', { most: LONGEST_NAME });
  }
  return accept(/[^ \p{Default_Ignorable_Code_Point}]/u.test(name) ? name : '');
}

/** For a player who gives no name: one of `surprises`, if possible one that nobody has. */
export function surpriseName(
  surprises: readonly string[],
  taken: string[],
  random: Random,
): string {
  const free = surprises.filter((name) => !taken.some((other) => sameName(other, name)));
  return pick(free.length > 0 ? free : surprises, random);
}

export function displayName({ name }: { name: string | null }): Showable {
  return name ?? message('name.guest');
}
