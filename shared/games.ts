export const GAME_IDS = ['guess-it', 'bagels', 'hangman', 'children', 'party'] as const;
export type GameId = (typeof GAME_IDS)[number];

export type Screen = 'home' | GameId;

/** How a number game or a word stands. */
export type Outcome = 'playing' | 'won' | 'lost';

export const GAMES: Record<GameId, { title: string; tagline: string }> = {
  'guess-it': { title: 'You Guess It', tagline: 'Crack four digits in ten guesses' },
  bagels: { title: 'Pico Fermi Bagels', tagline: 'Three odd words lead to the number' },
  hangman: { title: 'Hangman', tagline: 'Find the word, letter by letter' },
  children: { title: "Children's Hangman", tagline: 'Easy words with pictures' },
  party: { title: 'Party Hangman', tagline: 'For two to eight players' },
};

export const WORD_GAME_IDS = ['hangman', 'children', 'party'] as const satisfies GameId[];
export type WordGameId = (typeof WORD_GAME_IDS)[number];

export function isWordGame(screen: Screen): screen is WordGameId {
  return WORD_GAME_IDS.some((id) => id === screen);
}
