import { pick, type Random } from '../random';
import { accept, refuse, type Result } from '../result';

export const LONGEST_NAME = 60;

/** For a player who gives no name. */
export const STAND_IN_NAMES = [
  'Hey You',
  'Captain Vowel',
  'Professor Maybe',
  'Mystery Guest',
  'Sir Guessalot',
  'Lady Luck',
  'Doctor Hunch',
  'Agent Blank',
  'The Great Unknown',
  'Wobbly Pencil',
  'Inspector Ink',
  'Major Muddle',
  'Alphabet Soup',
  'Puzzle Pants',
  'Clever Clogs',
  'Count Consonant',
  'Queen of Queries',
  'Baron Bagel',
  'Whatsit',
  'Thingamajig',
  'Secret Sausage',
  'Eager Beaver',
  'Lucky Duck',
  'Curious Turnip',
  'Admiral Anagram',
  'Scribbles',
  'Noodle Doodle',
  'Somebody Else',
  'Bookworm',
  'Fuzzy Logic',
];

/** Emoji, drawn from the bundled pictures. */
export const AVATARS = {
  Fox: '🦊',
  Panda: '🐼',
  Frog: '🐸',
  Unicorn: '🦄',
  Tiger: '🐯',
  Octopus: '🐙',
  Penguin: '🐧',
  Rabbit: '🐰',
  Koala: '🐨',
  Dinosaur: '🦖',
  Robot: '🤖',
  Rocket: '🚀',
} as const;

export function sameName(a: string, b: string): boolean {
  return a.localeCompare(b, 'en', { sensitivity: 'accent' }) === 0;
}

/** Tidies a typed name. An empty one gets a stand-in, if possible one that nobody has. */
export function readName(typed: string, taken: string[], random: Random): Result<string> {
  const name = typed
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if ([...name].length > LONGEST_NAME) {
    return refuse(`A name can have up to ${LONGEST_NAME} characters. Try a shorter one.`);
  }
  const isVisible = /[^ \p{Default_Ignorable_Code_Point}]/u.test(name);
  if (isVisible) return accept(name);
  const free = STAND_IN_NAMES.filter((standIn) => !taken.some((other) => sameName(other, standIn)));
  return accept(pick(free.length > 0 ? free : STAND_IN_NAMES, random));
}

export function displayName({ name }: { name: string | null }): string {
  return name ?? 'Guest';
}
