import type { Screen } from '../../shared/games';
import { bagelsWord } from '../../shared/numbers/answers';

export type HelpTopic =
  Screen | 'word-in-play' | 'lists' | 'players' | 'together' | 'coach' | 'settings' | 'backup';

export interface HelpPage {
  title: string;
  paragraphs: string[];
  figure?: 'guess-it' | 'bagels' | 'word' | 'list' | 'keys';
}

const KEYS: HelpPage = { title: 'Keys', paragraphs: [], figure: 'keys' };

const ENTERING: HelpPage = {
  title: 'Making a guess',
  paragraphs: [
    'Type your guess or press the keypad, then press Enter. A guess that breaks a rule costs nothing.',
    'To change an earlier guess a little, click it, or press Up and Down.',
    'Your game is saved after every move, so you can leave whenever you like.',
  ],
};

const COACH: HelpPage = {
  title: 'The coach',
  paragraphs: [
    'Hint has three steps: how many numbers are still possible, then one thing your guesses prove, then a good next guess. The coach never looks at the secret.',
    'Notes lets you cross digits out or mark them as certain. Options has more help for beginners, and after a game Review shows what each guess found out.',
    'Hints count as help, and a game with help sets no record. Notes do not count as help.',
  ],
};

const TOGETHER: HelpPage = {
  title: 'Play together',
  paragraphs: [
    'Set a number for someone, or choose “I’ll guess yours” and answer the computer’s guesses.',
    'A puzzle code gives the same secret on any computer. Read yours out to Grandma, and see who needs fewer guesses.',
    'The puzzle of the day is the same for everyone, and shows the family’s results side by side.',
  ],
};

const PLAYERS: HelpPage = {
  title: 'Players and progress',
  paragraphs: [
    'Everyone can have their own name, picture, games and word lists to play. Click a name on Home to switch. Nobody’s game is disturbed.',
    'Progress counts what each player has played and won. A streak is wins in a row: win, win, lose, win makes a streak of 1 and a best streak of 2.',
    'A number set by a person, a replayed puzzle and practice words do not count toward records.',
  ],
};

const LISTS: HelpPage[] = [
  {
    title: 'Your own words',
    paragraphs: [
      'Open a file, drop one on the window, or paste words into a new list. One word a line is enough. Clues and categories look like this:',
    ],
    figure: 'list',
  },
  {
    title: 'Other kinds of list',
    paragraphs: [
      'Numbered school sheets, spreadsheets and KHangMan files open too. When Guesswork has to guess how to read one, it shows you first and lets you correct it.',
      'For Word or PDF, copy the words and paste them.',
      'Spelling practice plays this week’s words. “Practise missed words” appears on the Options Menu after a word is missed, and repeats each one until it is solved.',
    ],
  },
];

const INFORMATION: HelpPage = {
  title: 'Information',
  paragraphs: [
    'Guesswork brings back three classics. Hangman was written for DOS by James Huckabey in 1995.',
    'Pico Fermi Bagels was written for the Newton by Stephen Weyer in 1993, and You Guess It came out for OS/2 in 1994.',
    'The picture clues are Fluent Emoji, by Microsoft.',
  ],
};

const HANGMAN: HelpPage[] = [
  {
    title: 'Finding the word',
    paragraphs: [
      'Pick a letter. If it is in the word, it shows everywhere it belongs. If not, it is a miss, and the eleventh miss loses the word. Typing a wrong letter again is another miss, unless Options forgives it.',
      'A clue is free. “Show a letter” costs one miss. That and hearing the word count as help.',
    ],
    figure: 'word',
  },
  {
    title: 'Games and the Top Ten',
    paragraphs: [
      'After each word press W for the next, M to end the game and see your score, or S for sound. Esc pauses, and C on the Options Menu carries on.',
      'To enter the Top Ten, solve at least half of your words. The more words tried, the higher the place: 4 solved out of 8 beats 5 out of 5.',
    ],
  },
];

function bagelsPages(swapWords: boolean): HelpPage[] {
  const [inPlace, misplaced] = [
    bagelsWord('in-place', swapWords),
    bagelsWord('misplaced', swapWords),
  ];
  const paragraphs = [
    `Find the secret number. Its digits are all different. You get one ${inPlace} for each right digit in the right place, one ${misplaced} for each right digit in a wrong place, or Bagels if no digit is right.`,
    'Fermis always come first, so the order gives nothing away. Guess as often as you like. Digits and Allow Zero make it easier or harder.',
  ];
  return [{ title: 'How to play', paragraphs, figure: 'bagels' }, ENTERING, COACH, TOGETHER, KEYS];
}

const PAGES: Record<Exclude<HelpTopic, 'bagels'>, HelpPage[]> = {
  home: [
    {
      title: 'Welcome',
      paragraphs: [
        'Click a game, or press its number: 2 opens Pico Fermi Bagels, for example. “Continue” marks a game you have started.',
        'Every game has its own help. Press F1 there.',
      ],
    },
    PLAYERS,
    KEYS,
  ],
  'guess-it': [
    {
      title: 'How to play',
      paragraphs: [
        'You have ten guesses to find four secret digits. Each guess tells you how many digits are right, and how many of those are in place too.',
        'The secret may use a digit more than once. In Unique mode it never does.',
      ],
      figure: 'guess-it',
    },
    ENTERING,
    COACH,
    TOGETHER,
    KEYS,
  ],
  hangman: [INFORMATION, ...HANGMAN],
  children: [INFORMATION, ...HANGMAN],
  'word-in-play': [...HANGMAN, KEYS],
  party: [
    {
      title: 'How to play',
      paragraphs: [
        'Take turns to set a secret word, or let the computer draw them. In a round, everyone sets or starts one word.',
        'A right letter keeps your turn, and a miss passes it on. You all share the eleven misses.',
      ],
      figure: 'word',
    },
    {
      title: 'Scoring',
      paragraphs: [
        'A right letter scores a point for each tile it shows: in BANANA, A scores 3. Finishing the word scores 5 more.',
        'On your turn you may try the whole word for those 5 points. A wrong try is a miss. If nobody finds the word, its setter scores 5.',
      ],
    },
    KEYS,
  ],
  lists: LISTS,
  players: [PLAYERS, KEYS],
  together: [TOGETHER, KEYS],
  coach: [COACH, KEYS],
  settings: [
    {
      title: 'Settings',
      paragraphs: [
        'Settings hold for everyone on this computer, and take effect at once. The System theme turns dark or high contrast when your computer does.',
        'Until you first set it, sound is on in the number games and off in the word games.',
      ],
    },
    KEYS,
  ],
  backup: [
    {
      title: 'Moving to another computer',
      paragraphs: [
        'Choose “Save a backup…” here and carry the file over. On the other computer choose “Restore a backup…”.',
        'You are shown what the backup holds before anything changes, and what it replaces is kept.',
      ],
    },
    KEYS,
  ],
};

export function helpPages(topic: HelpTopic, swapWords: boolean): HelpPage[] {
  return topic === 'bagels' ? bagelsPages(swapWords) : PAGES[topic];
}
