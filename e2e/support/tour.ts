import { join } from 'node:path';
import { expect, type Guesswork } from './app';
import {
  button,
  dialog,
  entry,
  finishWord,
  guess,
  lettersOf,
  openGame,
  secretOf,
  status,
  wordInPlay,
  wrongLetters,
  wrongNumbers,
} from './play';
import { secretOfSafe } from './safes';
import { cover, write } from './spelling';

export const THEMES = ['light', 'dark', 'contrast', '1994'];
export const SIZES = [
  [800, 600],
  [1920, 1080],
];

// The worst that a panel has to hold.
const LONG_NAME = 'Wilhelmina Montgomery-Featherstonehaugh of Llanfairpwllgwyng';
const LONG_PHRASE = 'A bird in the hand is better than three in the birch sheds!!';
const LONG_CLUE =
  'A very old saying about being glad of what you have, even when there might be more';
const PARTY_GUESTS = ['Aunt Penelope', 'The Red Team', 'Uncle Barnaby', 'Granny', 'Christopher'];

type Stop = (name: string) => Promise<void>;

export async function showTheme({ page }: Guesswork, theme: string) {
  await page.evaluate(async (name) => {
    document.documentElement.dataset.theme = name;
    // Laying out is what asks for the theme's font.
    document.body.getBoundingClientRect();
    await document.fonts.ready;
  }, theme);
}

export async function showTextSize({ page }: Guesswork, percent: number) {
  await page.evaluate(
    (scale) => document.documentElement.style.setProperty('--text-scale', scale),
    String(percent / 100),
  );
}

async function dialogStop({ page }: Guesswork, stop: Stop, name: string, opener: string | RegExp) {
  await button(page, opener).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await stop(name);
  await page.keyboard.press('Escape');
}

async function helpStops({ page }: Guesswork, stop: Stop, name: string, pages: number[]) {
  await page.keyboard.press('F1');
  for (let number = 1; number <= Math.max(...pages); number++) {
    await expect(dialog(page, 'Help')).toContainText(`Page ${number} of`);
    if (pages.includes(number)) await stop(`help-${name}-${number}`);
    await page.keyboard.press('ArrowRight');
  }
  await page.keyboard.press('F3');
}

async function players(app: Guesswork, stop: Stop) {
  const { page } = app;
  await stop('home-first-run');
  await helpStops(app, stop, 'home', [3]);
  await dialogStop(app, stop, 'settings', /Settings/);
  for (const name of [/Settings/, 'English (US)']) await button(page, name).click();
  await stop('language');
  for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);
  await button(page, 'Add your name').click();
  await page.getByRole('textbox').fill('Mia');
  await page.keyboard.press('Enter');
  await button(page, 'Players').click();
  for (const name of ['Grandpa', LONG_NAME]) {
    await button(page, 'Add a player').click();
    await page.getByRole('textbox').fill(name);
    if (name === LONG_NAME) {
      await button(page, 'On-screen keys').click();
      await stop('name');
      await page.getByRole('textbox').focus();
    }
    await page.keyboard.press('Enter');
    await expect(button(page, `Edit ${name}`)).toBeVisible();
  }
  await button(page, 'Remove Grandpa').click();
  await button(dialog(page, 'Remove Grandpa?'), 'Remove').click();
  await expect(button(page, 'Bring back Grandpa')).toBeVisible();
  await stop('players');
  await button(page, 'Bring back Grandpa').click();
  for (const [name, opener] of [
    ['edit-player', 'Edit Mia'],
    ['remove-player', `Remove ${LONG_NAME}`],
  ]) {
    await button(page, opener).click();
    await stop(name);
    await page.keyboard.press('Escape');
  }
  await page.keyboard.press('Escape');
}

async function guessIt(app: Guesswork, stop: Stop) {
  const { page } = app;
  await openGame(page, 'You Guess It');
  await stop('guess-it-new');
  await helpStops(app, stop, 'guess-it', [1]);
  const secret = await secretOf(app, 'guess-it');
  for (const number of wrongNumbers(secret, 5)) await guess(page, number);
  await guess(page, '12');
  await stop('guess-it-refused');
  await entry(page).fill('');
  await button(page, 'Options').click();
  await page.getByRole('checkbox', { name: "Beginner's help" }).check();
  await page.keyboard.press('Escape');
  await button(page, 'Hint').click();

  await expect(button(page, 'Suggest a guess')).toBeVisible();
  await button(page, 'Notes').click();
  await button(page, '7, unmarked').click();
  await button(page, '3, unmarked').click();
  await button(page, '3, crossed out').click();
  await stop('guess-it-coach');
  await button(page, 'Notes').click();
  await guess(page, secret);
  await expect(button(page, 'New game')).toBeEnabled();
  await stop('guess-it-won');
  await button(page, 'Review').click();
  await button(page, 'More').click();
  await expect(page.getByRole('table')).toBeVisible();
  await stop('review');
  await page.keyboard.press('Escape');
  await dialogStop(app, stop, 'play-together', 'Play together');
  for (const [name, item] of [
    ['set-a-number', /^Set a number/],
    ['puzzle-code', /^Enter a puzzle/],
  ] as const) {
    await button(page, 'Play together').click();
    await dialogStop(app, stop, name, item);
  }
  await page.keyboard.press('F3');
}

async function bagels(app: Guesswork, stop: Stop) {
  const { page } = app;
  await openGame(page, 'Pico Fermi Bagels');
  await guess(page, wrongNumbers(await secretOf(app, 'bagels'), 1)[0]);
  await page.getByRole('radio', { name: '5' }).check();
  await stop('bagels-way-back');
  const secret = await secretOf(app, 'bagels');
  const shuffled = [1, 2, 3, 4].map((cut) => secret.slice(cut) + secret.slice(0, cut));
  const swapped = secret.slice(0, 3) + secret[4] + secret[3];
  for (const number of [...wrongNumbers(secret, 11), ...shuffled, swapped])
    await guess(page, number);
  await stop('bagels-sixteen-rows');
  await dialogStop(app, stop, 'give-up', 'Give up');
  await dialogStop(app, stop, 'bagels-options', 'Options');
  await button(page, 'Play together').click();
  await button(page, /^I'll guess yours/).click();
  await expect(status(page)).toContainText('Is it');
  await stop('guess-yours');
  await dialogStop(app, stop, 'waiting-games', 'Waiting (2)');
  await button(page, /^Answer/).click();
  await expect(status(page)).toContainText(/^Is it/);
  await button(page, /^Answer/).click();
  await page.getByRole('textbox', { name: 'Your number' }).fill('13579');
  await stop('guess-yours-impossible');
  await page.keyboard.press('Enter');
  await stop('guess-yours-mistake');
  await page.keyboard.press('F3');
}

async function safes(app: Guesswork, stop: Stop) {
  const { page } = app;
  await openGame(page, 'Safes');
  await dialogStop(app, stop, 'safes-print', 'Print');
  await button(page, /^Level 1:/).click();
  await expect(button(page, 'Next')).toBeVisible();
  await stop('safe-guided');
  await guess(page, await secretOfSafe(app, 1));
  await expect(button(page, 'Next safe')).toBeEnabled();
  await stop('safe-open');
  await page.keyboard.press('Escape');
  await stop('safes-map');
  await button(page, /^Level 10,/).click();
  await button(page, 'Hint').click();
  await expect(button(page, 'Another')).toBeVisible();
  await stop('safe-hint');
  await page.keyboard.press('F3');
}

async function children(app: Guesswork, stop: Stop) {
  const { page } = app;
  await openGame(page, "Children's Hangman");
  await stop('children-menu');
  await dialogStop(app, stop, 'scene-picker', 'Options');
  await dialogStop(app, stop, 'choose-words', 'Choose words');

  await app.chooseFile(app.file('Zoo.txt', '[Animals]\nelephant: 🐘 It has a very long nose\n'));
  await button(page, 'Open word list…').click();
  await button(page, 'Use this list').click();
  await expect(page.getByRole('group', { name: 'Word list' })).toContainText('Zoo');
  await page.keyboard.press('a');
  const word = await wordInPlay(app, 'children');
  await page.keyboard.type(`e${wrongLetters(word, 3)}n`);
  await stop('children-play');
  await finishWord(page, lettersOf(word));
  await stop('children-won');
  await page.keyboard.press('F3');
}

async function firstWords(app: Guesswork, stop: Stop) {
  const { page } = app;
  await openGame(page, "Children's Hangman");
  await button(page, 'First Words').click();
  for (const word of ['cat', 'dog', 'sun', 'pig', 'bus']) {
    await expect(page.getByRole('group', { name: 'Keyboard' })).toBeVisible();
    if (word === 'dog') {
      await page.keyboard.type(`o${wrongLetters(word, 23)}`);
      await stop('first-words');
    }
    await finishWord(page, word);
    if (word === 'dog') await stop('first-words-won');
    await page.keyboard.press('Enter');
  }
  await expect(button(page, 'Play again')).toBeEnabled();
  await stop('first-words-round');
  await button(page, 'Sticker album').last().click();
  await expect(dialog(page, 'Sticker album')).toContainText('bus');
  await stop('album');
  await page.keyboard.press('Escape');
  await page.keyboard.press('F3');
}

async function hangman(app: Guesswork, stop: Stop) {
  const { page } = app;
  await openGame(page, 'Hangman');
  await helpStops(app, stop, 'hangman', [2]);
  await page.keyboard.press('a');
  const word = await wordInPlay(app);
  await page.keyboard.type(wrongLetters(word, 7) + lettersOf(word).slice(0, 2));
  await stop('hangman-play');
  await page.keyboard.press('Escape');
  await app.chooseFile(
    app.file('Sayings.csv', `Word;Clue\n${LONG_PHRASE};${LONG_CLUE}\n1995;A year\n`),
  );
  await button(page, 'Open word list…').click();
  await expect(dialog(page, 'Is this right?')).toBeVisible();
  await stop('list-preview');
  await button(page, 'Use this list').click();
  await expect(page.getByRole('group', { name: 'Word list' })).toContainText('Sayings');
  await page.keyboard.press('a');
  await button(page, 'Start a new game').click();
  await button(page, 'Clue').click();
  await page.keyboard.type(`eht${wrongLetters(LONG_PHRASE, 10)}`);
  await stop('hangman-long-phrase');
  await finishWord(page, 'z');
  await stop('hangman-lost');
  await page.keyboard.press('w');
  await finishWord(page, lettersOf(LONG_PHRASE));
  await page.keyboard.press('m');
  await expect(status(page)).toContainText('Top Ten');
  await stop('hangman-menu-score');
  await dialogStop(app, stop, 'top-ten', 'View Top Ten');
  await dialogStop(app, stop, 'words-tried', 'View Words Tried');
  await dialogStop(app, stop, 'erase-top-ten', 'Erase Top Ten');
  await app.chooseFile(join(app.folder, 'lost.txt'));
  await dialogStop(app, stop, 'list-refused', 'Open word list…');
  await page.keyboard.press('F3');
}

async function party(app: Guesswork, stop: Stop) {
  const { page } = app;
  await openGame(page, 'Party Hangman');
  await stop('party-setup');
  for (const [place, name] of PARTY_GUESTS.entries()) {
    await button(page, 'Add a player').click();
    await page.getByRole('textbox', { name: `Player ${place + 4}` }).fill(name);
  }
  await page.getByRole('radio', { name: 'The computer' }).check();
  await stop('party-setup-eight');
  await page.getByRole('radio', { name: 'We take turns' }).check();
  await button(page, 'Start the match').click();
  await page.getByLabel('Secret word').fill(LONG_PHRASE);
  await page.getByLabel('Clue').fill(LONG_CLUE);
  await button(page, 'On-screen keys').click();
  await stop('party-set-word');
  await dialogStop(app, stop, 'party-pick-picture', 'Pick a picture');
  await button(page, 'Hide it and play').click();
  await page.keyboard.type('ezt');
  await stop('party-play');
  await dialogStop(app, stop, 'party-whole-word', 'Try the whole word');
  await button(page, 'End the match').click();
  await button(page, 'End it').click();
  for (let seats = 8; seats > 2; seats--) await button(page, `Remove player ${seats}`).click();
  await button(page, 'Start the match').click();
  for (const word of ['snowball', 'cat']) {
    await page.getByLabel('Secret word').fill(word);
    await page.keyboard.press('Enter');
    await finishWord(page, `xqz${word}`);
    if (word !== 'cat') await button(page, 'Next word').click();
  }
  await stop('party-over');
  await button(page, 'New match').click();
  await page.getByRole('radio', { name: 'All together' }).check();
  await button(page, 'Start the match').click();
  await expect(page.getByRole('group', { name: 'Keyboard' })).toBeVisible();
  await stop('party-together');
  await page.keyboard.press('F3');
}

async function spelling(app: Guesswork, stop: Stop) {
  const { page } = app;
  await openGame(page, 'Spelling');
  await page
    .getByRole('textbox', { name: "This week's words" })
    .fill(`${LONG_PHRASE}: ${LONG_CLUE}\nbelieve: 🐘 I ___ you`);
  await stop('spelling-new-words');
  await button(page, 'Use these words').click();
  await button(page, 'Use this list').click();
  await button(page, 'Practice').click();
  await expect(button(page, 'Cover')).toBeVisible();
  await stop('spelling-look');
  await cover(page);
  await stop('spelling-write');
  await write(page, LONG_PHRASE);
  await button(page, 'Next word').click();
  await cover(page);
  await write(page, 'beleivve');
  await stop('spelling-marks');
  await page.keyboard.press('Escape');
  await button(page, 'Take a test').click();
  await write(page, 'a bird');
  await write(page, 'believe');
  await expect(button(page, 'Done')).toBeEnabled();
  await stop('spelling-summary');
  await button(page, 'Done').click();
  await expect(page.getByRole('table')).toBeVisible();
  await stop('spelling-week');
  await dialogStop(app, stop, 'spelling-print', 'Print');
  await button(page, 'Play as Hangman').click();
  await stop('spelling-hangman');
  await page.keyboard.press('F3');
}

async function extras(app: Guesswork, stop: Stop) {
  const { page } = app;
  await stop('home');
  await dialogStop(app, stop, 'puzzle-of-the-day', 'Puzzle of the day');
  await button(page, 'Progress').click();
  await expect(page.getByRole('radio', { name: 'Spelling' })).toBeChecked();
  await expect(page.getByRole('table')).toBeVisible();
  await stop('progress-spelling');
  await page.getByRole('radio', { name: 'You Guess It' }).check();
  await expect(page.getByRole('list', { name: 'Latest wins' })).toBeVisible();
  await stop('progress-numbers');
  await page.getByRole('radio', { name: 'Hangman', exact: true }).check();
  await expect(page.getByRole('list', { name: 'Most often missed' })).toBeVisible();
  await stop('progress-words');
  await page.keyboard.press('Escape');
  await button(page, 'Word lists').click();
  await page.getByRole('radio', { name: 'Zoo' }).check();
  await stop('word-lists');
  await button(page, 'Edit').click();
  await expect(dialog(page, 'Edit list')).toBeVisible();
  await stop('edit-list');
  await page.keyboard.press('Escape');
  await button(page, 'New list').click();
  await page
    .getByRole('textbox', { name: /words$/ })
    .fill('Dear parents,\n\nThis week:\nowl, fox, badger\n\nThank you.');
  await stop('new-list');
  await button(page, 'Add').click();
  await button(page, 'Advanced').click();
  await stop('list-preview-email');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  for (const name of [/Settings/, 'Backup']) await button(page, name).click();
  await app.chooseFile(join(app.folder, 'backup.json'));
  await button(page, 'Save a backup…').click();
  await expect(dialog(page, 'Backup')).toContainText('saved in backup.json');
  await stop('backup');
  await button(page, 'Restore a backup…').click();
  await expect(dialog(page, 'Restore this backup?')).toBeVisible();
  await stop('restore');
}

/** Takes a freshly started app through every panel, and calls `visit` at each once it is still. */
export async function tour(app: Guesswork, visit: Stop) {
  const stop: Stop = async (name) => {
    await app.settle();
    await app.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      for (const animation of document.getAnimations()) animation.finish();
    });
    await visit(name);
  };
  for (const leg of [
    players,
    guessIt,
    bagels,
    safes,
    children,
    firstWords,
    hangman,
    party,
    spelling,
    extras,
  ])
    await leg(app, stop);
}
