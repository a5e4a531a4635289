import type { Page } from '@playwright/test';
import type { Saves } from '../../shared/family/saves';
import { solvedCount } from '../../shared/games/hangman/tally';
import { outcomeOf } from '../../shared/games/numbers/game';
import { wordOutcome } from '../../shared/words/word-play';
import { button, lettersOf, wrongNumbers } from '../support/play';

export const GAMES = {
  'guess-it': 'You Guess It',
  bagels: 'Pico Fermi Bagels',
  hangman: 'Hangman',
  spelling: 'Spelling',
} as const;

export type Game = keyof typeof GAMES;

export interface Score {
  id: string;
  tried: number;
  solved: number;
}

/** One key press or click, and what it must lead to. */
export interface Move {
  game: Game;
  make(page: Page): Promise<void>;
  /** Matches the position that it leads to. */
  leadsTo: RegExp;
  /** The id of the line that it adds to the history. */
  finishes?: string;
  score?: Score;
  /** It only types, so a kill may take it back. */
  isDraft?: boolean;
}

/** Where a game stands, as text that every move changes. */
export function positionOf(saves: Saves, id: Game): string {
  if (id === 'spelling') {
    const { practice: round } = saves[id];
    return round ? `${round.id} ${round.queue.length} ${round.stage} ${round.draft}` : 'none';
  }
  if (id === 'hangman') {
    const { game } = saves[id];
    if (!game) return 'menu';
    return `${game.id} ${game.tried.length} ${[...game.word.missed, ...game.word.found].join('')}`;
  }
  const { game } = saves[id];
  return game ? `${game.id} ${game.guesses.join()} ${game.draft}` : 'none';
}

const exactly = (position: string): RegExp => new RegExp(`^${position}$`, 'i');
const press = (key: string) => (page: Page) => page.keyboard.press(key);
const click = (name: RegExp) => (page: Page) => button(page, name).click();

/** One wrong guess, then the secret. */
function numberMove(saves: Saves, id: 'guess-it' | 'bagels'): Move {
  const { game } = saves[id];
  if (!game) throw new Error(`${id} is on the board without a game.`);
  if (outcomeOf(game) !== 'playing')
    return { game: id, make: click(/^New game/), leadsTo: exactly(`(?!${game.id})\\w+ {2}`) };
  const { secret, guesses, draft } = game;
  const [number] = guesses.length === 0 ? wrongNumbers(secret, 1) : [secret];
  const digit = number.charAt(draft.length);
  if (digit)
    return {
      game: id,
      make: press(digit),
      leadsTo: exactly(positionOf(saves, id) + digit),
      isDraft: true,
    };
  return {
    game: id,
    make: press('Enter'),
    leadsTo: exactly(`${game.id} ${[...guesses, number].join()} `),
    finishes: number === secret ? game.id : undefined,
  };
}

/** Solves each word, and ends the game as soon as it has earned a place in the Top Ten. */
function hangmanMove(saves: Saves, wordsToBeat: number): Move {
  const { game } = saves.hangman;
  if (!game)
    return { game: 'hangman', make: click(/New\/First Game/), leadsTo: exactly('\\w+ 0 ') };
  const { id, word, tried } = game;
  if (wordOutcome(word) === 'playing') {
    const letters = lettersOf(word.drawn.entry.word);
    const found = letters.slice(0, word.found.length + 1);
    const words = tried.length + Number(found === letters);
    return {
      game: 'hangman',
      make: press(found.slice(-1)),
      leadsTo: exactly(`${id} ${words} ${found}`),
      finishes: found === letters ? `${id}-${words}` : undefined,
    };
  }
  if (tried.length <= wordsToBeat)
    return {
      game: 'hangman',
      make: click(/^Next word/),
      leadsTo: exactly(`${id} ${tried.length} `),
    };
  const end = async (page: Page): Promise<void> => {
    await button(page, /^Next word/).click({ trial: true });
    await page.keyboard.press('m');
  };
  const score = { id, tried: tried.length, solved: solvedCount(tried) };
  return { game: 'hangman', make: end, leadsTo: exactly('menu'), score };
}

/** Spells every word right, and then asks for another round. */
function spellingMove({ spelling: { practice: round } }: Saves): Move {
  if (!round) throw new Error('Spelling is on screen without a round.');
  const { id, queue, stage, draft, tries } = round;
  const move = (make: Move['make'], position: string): Move => ({
    game: 'spelling',
    make,
    leadsTo: exactly(position),
  });
  if (queue.length === 0)
    return move(click(/^Practice some more/), `(?!${id})\\w+ \\d+ (look|write) `);
  if (stage === 'look') return move(click(/^Cover/), `${id} ${queue.length} write `);
  const nextStage = queue[1]?.way === 'look' ? 'look' : 'write';
  if (stage === 'right') return move(press('Enter'), `${id} ${queue.length - 1} ${nextStage} `);
  const letter = queue[0].entry.word.charAt(draft.length);
  if (letter)
    return {
      ...move(press(letter), `${id} ${queue.length} write ${draft}${letter}`),
      isDraft: true,
    };
  return {
    ...move(press('Enter'), `${id} ${queue.length} right `),
    finishes: `${id}-${tries.length + 1}`,
  };
}

export function nextMove(saves: Saves, game: Game, wordsToBeat: number): Move {
  if (game === 'spelling') return spellingMove(saves);
  return game === 'hangman' ? hangmanMove(saves, wordsToBeat) : numberMove(saves, game);
}
