import type { Page } from '@playwright/test';
import { expect, test, type Guesswork } from './support/app';
import {
  alert,
  button,
  card,
  checkbox,
  closeDialog,
  giveName,
  goHome,
  items,
  lettersOf,
  openGame,
  radio,
  skipPause,
  status,
  takeClock,
  word,
  wrongLetters,
} from './support/play';
import { everythingReadable } from './support/readable';
import {
  chosenList,
  clue,
  expectMissesLeft,
  keyboard,
  menu,
  menuChoice,
  openList,
  setPartyWord,
  typeToEnd,
} from './support/words';

const seat = (page: Page, number: number) =>
  page.getByRole('textbox', { name: `Player ${number}` });

async function expectScores({ page }: Guesswork, ...scores: string[]) {
  await expect(items(page, 'Scoreboard')).toHaveText(scores);
}

async function inOptions(page: Page, change: () => Promise<void>) {
  await button(page, 'Options').click();
  await change();
  await closeDialog(page);
}

async function tryWholeWord(page: Page, attempt: string) {
  await button(page, 'Try the whole word').click();
  await page.getByRole('textbox', { name: 'The whole word' }).fill(attempt);
  await page.keyboard.press('Enter');
}

test('three players take turns to set words, in a match that outlasts a restart', async ({
  app,
}) => {
  let page = await app.start('--game', 'party', '--player', 'Mia');

  await test.step('each seat needs a name of its own', async () => {
    await expect(seat(page, 1)).toHaveValue('Mia');
    await seat(page, 2).fill('Leo');
    await button(page, 'Add a player').click();
    await expect(seat(page, 3)).toBeFocused();
    await page.keyboard.type('leo\n');
    await expect(alert(page)).toContainText('Two players are called');
    await seat(page, 3).fill('Gran');
    await button(page, 'Start the match').click();
    await expectScores(app, 'Mia 0', 'Leo 0', 'Gran 0');
  });

  await test.step('a word must be playable, and its clue must not give it away', async () => {
    await expect(status(page)).toContainText('Mia, set a word');
    await page.keyboard.type('1995\n');
    await expect(alert(page)).toContainText('Try another word');
    await page.getByLabel('Secret word').fill('banana');
    await page.getByLabel('Clue').fill('It is a banana');
    await page.keyboard.press('Enter');
    await expect(alert(page)).toContainText('The clue gives the word away');
    await page.getByLabel('Clue').fill('A <b>yellow</b> fruit');
  });

  await test.step('the word cannot be read unless its setter peeks', async () => {
    expect(await everythingReadable(app)).not.toContain('BANANA');
    await button(page, 'Peek').click();
    expect(await everythingReadable(app)).toContain('BANANA');
    await button(page, 'Hide it and play').click();
    await expect(clue(page)).toHaveText('A <b>yellow</b> fruit');
    expect(await everythingReadable(app)).not.toContain('BANANA');
  });

  await test.step('a right letter scores its tiles and keeps the turn; a miss passes it', async () => {
    await page.keyboard.type('a');
    await expect(status(page)).toContainText("3 points to Leo. Leo's turn.");
    await page.keyboard.type('z');
    await expect(status(page)).toContainText("Gran's turn.");
    await page.keyboard.type('n');
    await expectScores(app, 'Mia 0', 'Leo 3', 'Gran 2');
  });

  await test.step('after a restart it is the same turn, and the word is still hidden', async () => {
    await app.settle();
    page = await app.restart('--game', 'party');
    await takeClock(page);
    await expect(status(page)).toContainText("Gran's turn.");
    await expect(word(page)).toContainText('blank, A, N, A, N, A');
    await expectScores(app, 'Mia 0', 'Leo 3', 'Gran 2');
    expect(await everythingReadable(app)).not.toContain('BANANA');
  });

  await test.step('a wrong try at the whole word is a miss, and a right one scores its tiles and five', async () => {
    await tryWholeWord(page, 'cabana');
    await expect(status(page)).toContainText("Leo's turn.");
    await expectMissesLeft(page, 9);
    await tryWholeWord(page, 'Banana');
    await expectScores(app, 'Mia 0', 'Leo 9', 'Gran 2');
    await skipPause(page);
    await button(page, 'Next word').click();
  });

  await test.step('the setter scores five when nobody finds the word', async () => {
    await expect(status(page)).toContainText('Leo, set a word');
    await expect(page.getByLabel('Secret word')).toHaveCSS('-webkit-text-security', 'disc');
    await setPartyWord(page, 'ox');
    await typeToEnd(page, wrongLetters('ox'));
    await expectScores(app, 'Mia 0', 'Leo 14', 'Gran 2');
    await page.keyboard.press('w');
  });

  await test.step('the match ends on its winner, and stays out of the Top Ten', async () => {
    await setPartyWord(page, 'cat');
    await typeToEnd(page, 'cat');
    await expectScores(app, 'Mia 8', 'Leo 14', 'Gran 2');
    await expect(page.getByRole('heading', { name: 'Leo wins!' })).toBeVisible();
    await goHome(page);
    await openGame(page, 'Hangman');
    await expect(menu(page).locator('[aria-busy=false]')).toBeVisible();
    await expect(menuChoice(page, 'e')).toBeDisabled();
  });
});

test('the computer can draw the words, and each player starts one a round', async ({ app }) => {
  const page = await app.start('--game', 'party');
  await takeClock(page);

  await test.step('there are seats for two to eight', async () => {
    await expect(button(page, /^Remove player/)).toHaveCount(0);
    for (let seats = 2; seats < 8; seats++) await button(page, 'Add a player').click();
    await expect(button(page, 'Add a player')).toBeDisabled();
    for (let seats = 8; seats > 2; seats--) await button(page, `Remove player ${seats}`).click();
  });

  await seat(page, 1).fill('Reds');
  await seat(page, 2).fill('Blues');
  await radio(page.getByRole('radiogroup', { name: 'How many rounds?' }), '2').check();
  await inOptions(page, async () => {
    await radio(page, 'The computer').check();
    await openList(app, 'Pets.txt', 'gerbil\nferret\nbudgie\niguana');
    await expect(chosenList(page)).toContainText('Pets');
  });
  await button(page, 'Start the match').click();

  const drawn: string[] = [];
  for (const [place, team] of ['Reds', 'Blues', 'Reds', 'Blues'].entries()) {
    if (place > 0) await page.keyboard.press('w');
    await expect(keyboard(page)).toBeVisible();
    await expect(status(page)).toContainText(`${team}'s turn`);
    await expect(page.getByText(`Round ${place < 2 ? 1 : 2} of 2`)).toBeVisible();
    drawn.push((await app.match()).word.drawn.entry.word);
    expect(await everythingReadable(app)).not.toContain(drawn[place]);
    await typeToEnd(page, lettersOf(drawn[place]));
  }
  expect(drawn.sort()).toEqual(['BUDGIE', 'FERRET', 'GERBIL', 'IGUANA']);
  await expectScores(app, 'Reds 22', 'Blues 22');
  await expect(status(page)).toContainText('It is a tie between Reds and Blues!');

  await test.step('the next match has the same teams, and can be ended early', async () => {
    await button(page, 'New match').click();
    await button(page, 'Start the match').click();
    await expectScores(app, 'Reds 0', 'Blues 0');
    await button(page, 'End the match').click();
    await button(page, 'End it').click();
    await expect(seat(page, 1)).toBeFocused();
  });
});

test('a family of two levels plays fair, picks pictures, and plays all together', async ({
  app,
}) => {
  const page = await app.start('--player', 'Mum');
  await takeClock(page);
  await button(page, 'Players').click();
  await button(page, 'Add a player').click();
  await giveName(page, 'Kit');
  await button(page, 'Edit Kit').click();
  await radio(page, 'Early reader').check();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await closeDialog(page);
  await button(page, 'All games').click();
  await openGame(page, 'Family Night');

  const inPlay = async () => {
    await expect(keyboard(page)).toBeVisible();
    return (await app.match()).word.drawn.entry.word;
  };
  const solve = async () => typeToEnd(page, lettersOf(await inPlay()));

  await test.step('with Fair play the Early reader starts a short word, with its picture and fewer keys', async () => {
    await button(page, 'Mum').click();
    await expect(seat(page, 1)).toHaveValue('Kit');
    await button(page, 'Mum').click();
    await expect(page.getByText('Fair play')).toBeVisible();
    await button(page, 'Start the match').click();
    const first = await inPlay();
    expect(first.length).toBeLessThanOrEqual(4);
    await expect(keyboard(page).getByRole('button')).toHaveCount(10);
    await expect(page.getByRole('img', { name: 'A picture of the word' })).toBeVisible();
    await page.keyboard.type(first[0]);
    await expect(page.getByRole('heading', { name: "Mum's turn." })).toBeVisible();
    await expect(page.getByRole('img', { name: 'A picture of the word' })).toBeHidden();
    await solve();
    await button(page, 'Next word').click();
    await solve();
    await expect(page.getByRole('heading', { name: /wins!|tie/ })).toBeVisible();
    await button(page, 'New match').click();
  });

  await test.step('a setter picks a picture, which stays hidden', async () => {
    await inOptions(page, () => checkbox(page, 'Fair play').uncheck());
    await button(page, 'Start the match').click();
    for (const picked of ['cat', 'horse']) {
      await button(page, 'Pick a picture').click();
      await radio(page, 'Farm and Pets').check();
      await button(page, picked).click();
      expect(await inPlay()).toBe(picked.toUpperCase());
      await expect(page.getByRole('img', { name: 'A picture of the word' })).toBeHidden();
      await solve();

      if (picked === 'cat') await button(page, 'Next word').click();
    }
    await expectScores(app, 'Kit 10', 'Mum 8');
    await button(page, 'New match').click();
  });

  await test.step('all together, the family wins as one', async () => {
    await inOptions(page, () => radio(page, 'All together').check());
    await button(page, 'Start the match').click();
    await solve();
    await page.keyboard.press('F3');
    await radio(page, 'Mum').check();
    await expect(card(page, 'Family Night')).toContainText('Continue');
    await openGame(page, 'Family Night');
    await expectScores(app, 'All of us 1', 'The Heckler 0');
    await button(page, 'Next word').click();
    await solve();
    await expect(page.getByRole('heading', { name: 'You all win!' })).toBeVisible();
  });
});
