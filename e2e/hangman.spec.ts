import type { Page } from '@playwright/test';
import { expect, test } from './support/app';
import {
  button,
  closeDialog,
  items,
  keyBar,
  letterInput,
  setOption,
  status,
  word,
  wordInPlay,
  wrongLetters,
} from './support/play';
import {
  choose,
  expectMissesLeft,
  keyboard,
  menuChoice,
  missWord,
  newGame,
  playGame,
  scene,
  solveWord,
  startInLanguage,
  startWithWords,
  tally,
  typeToEnd,
} from './support/words';

const heckler = (page: Page) => page.getByRole('note', { name: 'The Heckler' });

/** For key presses that Playwright's US keyboard cannot make. */
async function sendKey(page: Page, press: KeyboardEventInit) {
  await letterInput(page).dispatchEvent('keydown', press);
}

test('a Hangman word is found letter by letter, or lost on the eleventh miss', async ({ app }) => {
  const page = await startWithWords(app, 'banana');
  const missed = items(page, 'Missed letters');
  await newGame(page);

  await test.step('a right letter shows everywhere, and typing it again does nothing', async () => {
    await expect(letterInput(page)).toBeFocused();
    await page.keyboard.type('aA');
    await expect(word(page)).toContainText('blank, A, blank, A, blank, A');
    await expect(status(page)).toHaveText('Yes, A is there 3 times.');
    await expectMissesLeft(page, 11);
  });

  await test.step('a wrong letter is a miss, and so is typing it again', async () => {
    await page.keyboard.type('z');
    const firstRemark = await heckler(page).innerText();
    await page.keyboard.type('q');
    await expect(heckler(page)).not.toHaveText(firstRemark);
    await page.keyboard.type('z');
    await expect(missed).toHaveText(['Z', 'Q', 'Z']);
    await expect(status(page)).toHaveText('You have tried Z already. 8 misses left.');
    await expect(scene(page)).toHaveAttribute('data-step', '3');
  });

  await test.step("a tried letter's key is spent", async () => {
    await expect(keyboard(page).getByRole('button', { disabled: true })).toHaveText([
      'A',
      'Q',
      'Z',
    ]);
    await button(keyboard(page), 'Z, missed').click({ force: true });
    await expectMissesLeft(page, 8);
  });

  await test.step('only a deliberate letter is a guess', async () => {
    await page.keyboard.type('7-. ');
    for (const key of ['Control+k', 'Alt+k', 'Meta+k', 'Enter']) await page.keyboard.press(key);
    await sendKey(page, { key: 'Dead', code: 'KeyE' });
    await sendKey(page, { key: 'ж', code: 'KeyK' });
    await sendKey(page, { key: 'λ', code: 'KeyL' });
    await page.keyboard.down('x');
    await page.keyboard.down('x');
    await page.keyboard.up('x');
    await sendKey(page, { key: 'é', code: 'Digit2' });
    await expect(missed).toHaveText(['Z', 'Q', 'Z', 'X', 'E']);
  });

  await test.step('letters typed over a dialog are not guesses', async () => {
    await page.keyboard.press('F1');
    await page.keyboard.type('k');
    await closeDialog(page);
    await expectMissesLeft(page, 6);
  });

  await test.step('Esc pauses, and C carries on with repeats now forgiven', async () => {
    await page.keyboard.press('Escape');
    await expect(status(page)).toContainText('Your game is paused');
    await setOption(page, 'Forgive repeated misses');
    await choose(page, 'c');
    await expect(word(page)).toContainText('blank, A, blank, A, blank, A');
    await page.keyboard.type('z');
    await expect(status(page)).toHaveText('You have tried Z already. 6 misses left.');
  });

  await test.step('the eleventh miss loses the word, which is then shown and counted', async () => {
    await page.keyboard.type('cdfgh');
    await expectMissesLeft(page, 1);
    await expect(tally(page)).toHaveText('Words tried 0 Solved 0%');
    await typeToEnd(page, 'j');
    await expect(status(page)).toHaveText('Good try! The word was BANANA.');
    await expect(word(page)).toContainText('B, A, N, A, N, A');
    await expect(tally(page)).toHaveText('Words tried 1 Solved 0%');
    await expect(button(page, 'Next word')).toBeFocused();
  });

  await test.step('W, M and S are ignored for half a second after a word', async () => {
    await page.keyboard.press('w');
    await expect(letterInput(page)).toBeFocused();
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await page.keyboard.type('ban');
    await page.clock.runFor(499);
    await page.keyboard.type('swm');
    await app.settle();
    await expect(status(page)).toHaveText('Solved! The word was BANANA.');
    await expect(button(keyBar(page), /Sound off/)).toBeVisible();
    await page.clock.runFor(1);
    await page.keyboard.type('s');
    await expect(button(keyBar(page), /Sound on/)).toBeVisible();
    await page.clock.resume();
  });

  await test.step('M ends the game for good and shows the score', async () => {
    await page.keyboard.press('m');
    await expect(status(page)).toContainText('Your score: 2 words tried, 50% solved.');
    await expect(menuChoice(page, 'c')).toBeDisabled();
    await expect(menuChoice(page, 'a')).toBeFocused();
  });
});

test('words come once each, and the ones tried can be looked at', async ({ app }) => {
  const list = ['CAT', 'DOG', 'EMU', 'FOX', 'HEN', 'OWL'];
  const page = await startWithWords(app, ...list);

  async function expectWordsTried(lines: string[]) {
    await choose(page, 'd');
    await expect(items(page, 'Words tried')).toHaveText(lines.toSorted());
    await closeDialog(page);
  }

  const first = await playGame(app, [solveWord, missWord, solveWord]);

  await test.step('D lists the ended game alphabetically, each solved or missed', async () => {
    await expectWordsTried([`${first[0]} solved`, `${first[1]} missed`, `${first[2]} solved`]);
  });

  await test.step('the order carries on into the next game, then starts over', async () => {
    const second = await playGame(app, [solveWord, solveWord, solveWord]);
    expect([...first, ...second].sort()).toEqual(list);
    await newGame(page);
    expect(await wordInPlay(app)).not.toBe(second[2]);
  });

  await test.step('D never shows the word still in play', async () => {
    const solved = await solveWord(app);
    await page.keyboard.press('w');
    await page.keyboard.type(wrongLetters(await wordInPlay(app), 1));
    await page.keyboard.press('Escape');
    await expectWordsTried([`${solved} solved`]);
  });

  await test.step('a new game ends the paused one, whose begun word counts as missed', async () => {
    await newGame(page);
    await expect(tally(page)).toHaveText('Words tried 0 Solved 0%');
    await page.keyboard.press('Escape');
    await choose(page, 'e');
    await expect(page.getByRole('row', { name: 'Mia New! 2 50%' })).toBeVisible();
  });
});

test("an input method's letters are guessed once they are confirmed", async ({ app }) => {
  const page = await startInLanguage(app, 'ja', 'ねこ');
  const chromium = await page.context().newCDPSession(page);
  const compose = (text: string) =>
    chromium.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await newGame(page);

  await compose('n');
  await compose('な');
  await expect(letterInput(page)).toHaveText('な');
  await compose('');
  await compose('ね');
  await expect(word(page)).toContainText('blank, blank');
  await chromium.send('Input.insertText', { text: 'ね' });
  await expect(word(page)).toContainText('ね, blank');
  await expectMissesLeft(page, 11);
  await expect(letterInput(page)).toBeEmpty();
});
