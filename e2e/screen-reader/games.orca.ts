import { expect, test } from './orca';

const LOADED = /Finished loading[^]*Focus mode/;
const WORDS = ['bucket', 'garden', 'jigsaw', 'tunnel', 'violin', 'monkey'];
const SPELLED = /(?:(?:blank|[A-Z]), ){5}(?:blank|[A-Z])/g;

const typed = (text: string) => [...text, 'Return'].join(' ');
const spelled = (word: string, tried: string) =>
  [...word].map((letter) => (tried.includes(letter) ? letter.toUpperCase() : 'blank')).join(', ');

test('a word is won by ear', async ({ orca }) => {
  await orca.open(
    ['--player', 'Gran', '--game', 'hangman', orca.app.file('words.txt', WORDS.join('\n'))],
    LOADED,
  );
  await orca.press('Down', /Key B/);
  await orca.press('a', /Find the 6 letters/);
  expect(await orca.press('q', /misses left. \S/)).toMatch(/^There is no Q. 10 misses left. \S/);

  let [possible, tried] = [WORDS, ''];
  for (;;) {
    const letter = [...possible[0]].find((one) => !tried.includes(one));
    tried += letter;
    const heard = await orca.press(letter, /There is no|Yes, |Solved.*Press W to go on/);
    if (heard.includes('Solved')) break;
    if (heard.includes('There is no')) {
      possible = possible.filter((word) => !word.includes(letter));
      continue;
    }
    const [soFar = '', ...repeats] = heard.match(SPELLED) ?? [];
    expect(repeats).toEqual([]);
    possible = possible.filter((word) => spelled(word, tried) === soFar);
    expect(orca.transcript.toLowerCase()).not.toContain(possible[0]);
    expect(await orca.press('space', /misses left.*Yes, /)).toContain(soFar);
  }
  expect(orca.transcript.toLowerCase()).toContain(possible[0]);
});

test('a number is won by ear', async ({ orca }) => {
  const count = (text: string, word: string) => text.split(word).length - 1;
  await orca.open(['--player', 'Gran'], LOADED);
  await orca.press('2', /Guess my 3 digits/);
  await orca.press('Return', /needs 3 digits/);
  await orca.press('Return', /needs 3 digits/);

  let possible = Array.from({ length: 1000 }, (_, number) =>
    String(number).padStart(3, '0'),
  ).filter((number) => new Set(number).size === 3);
  for (let turn = 1; ; turn++) {
    const guess = possible[0];
    const heard = await orca.press(typed(guess), new RegExp(`That was guess ${turn}`));
    if (!heard.includes(`${guess}: `)) {
      expect(heard).toMatch(/You got it/);
      break;
    }
    possible = possible.filter((secret) => {
      const fermis = [...guess].filter((digit, place) => secret[place] === digit).length;
      const shared = [...guess].filter((digit) => secret.includes(digit)).length;
      return fermis === count(heard, 'Fermi') && shared - fermis === count(heard, 'Pico');
    });
    if (turn > 1) continue;
    await orca.press('Up', new RegExp(`Guess 1 was ${guess}`));
    await orca.press('BackSpace BackSpace BackSpace', new RegExp(`^${guess[0]}$`, 'm'));
  }
});

test('help is read once, and a closed dialog gives the focus back aloud', async ({ orca }) => {
  await orca.open(['--player', 'Gran'], LOADED);
  await orca.press('2', /Guess my 3 digits/);
  await orca.press('F1', /How to play[^]*Find the secret number[^]*easier or harder/);
  await orca.press('Escape', /Your guess entry/);
  expect(orca.transcript.match(/Find the secret number/g)).toHaveLength(1);
});

test("key echo says a name, but not a party's secret", { tag: '@key-echo' }, async ({ orca }) => {
  await orca.open(['--player', 'Gran', '--game', 'party'], LOADED);
  await orca.press('z', /^z$/im);
  await orca.press('Return', /Everyone else, look away/);
  const heard = await orca.press('z e b r a Left Left Tab', /Peek/);
  expect(heard).not.toMatch(/zebra|^[zebra]$/im);
});
