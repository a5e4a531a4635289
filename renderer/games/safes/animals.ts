import { message, type Message } from '../../../shared/base/message';

/** For the digits from 1. They differ in shape as well as colour, and are all among the avatars' pictures. */
const ANIMALS = [
  { name: 'cat', picture: '🐱' },
  { name: 'frog', picture: '🐸' },
  { name: 'octopus', picture: '🐙' },
  { name: 'whale', picture: '🐳' },
  { name: 'panda', picture: '🐼' },
] as const;

const animalFor = (digit: string): (typeof ANIMALS)[number] =>
  ANIMALS[Number(digit) - 1] ?? ANIMALS[0];

export function pictureOf(digit: string): string {
  return animalFor(digit).picture;
}

/** "cat", or "cat, frog". */
export function namesOf(digits: string): Message {
  return [...digits]
    .map((digit): Message => message(`pictureSafes.animal.${animalFor(digit).name}`))
    .reduce((before, next) => message('common.series', { before, next }));
}
