// Plays by real keys and watches the saved games, so that it needs no debugger in the app.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as rest } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gamesPath } from '../../electron/storage/layout';
import { CARD_IDS, isWordGame } from '../../shared/family/games';
import { lettersOf, wrongLetters, wrongNumbers } from '../support/play';
import type { Running } from './running';

export const GAMES = ['guess-it', 'hangman', 'bagels', 'children'] as const;
export const NAMED = ['--player', 'Ann'];

type Game = (typeof GAMES)[number];

const PATIENCE_MS = 20_000;

export async function press(keys: string[], gapMs = 0) {
  await promisify(execFile)('xdotool', ['key', '--delay', String(gapMs), ...keys]);
}

function savedGame({ dataFolder }: Running, id: Game) {
  const path = gamesPath(dataFolder, 'first');
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).saves[id].game : null;
}

async function until(what: string, holds: () => unknown) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!holds()) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    await rest(10);
  }
}

/** Presses keys that begin a game or a word, and waits until it is saved. */
async function begin(app: Running, id: Game, keys: string[], gapMs: number) {
  const inPlay = () => {
    const game = savedGame(app, id);
    return game && `${game.id} ${game.word?.drawn.entry.word}`;
  };
  const earlier = inPlay();
  await press(keys, 2 * gapMs);
  await until(`${id} starts`, () => inPlay() && inPlay() !== earlier);
}

async function solve(app: Running, id: Game, gapMs: number) {
  const game = () => savedGame(app, id);
  if (isWordGame(id)) {
    const { tried } = game();
    const { word } = game().word.drawn.entry;
    await press([...wrongLetters(word, 5), ...lettersOf(word)], gapMs);
    await until(`${word} is solved`, () => game().tried[tried.length]?.solved);
  } else {
    const { secret } = game();
    const guesses = [...wrongNumbers(secret, 3), secret];
    await press(
      guesses.flatMap((guess) => [...guess, 'Return']),
      gapMs,
    );
    await until(`${secret} is found`, () => game().guesses.includes(secret));
  }
}

/** From Home, plays a game to a win and leaves it on screen. The player needs a name already. */
export async function win(app: Running, id: Game, gapMs = 0) {
  const keys = [String(CARD_IDS.indexOf(id) + 1), ...(isWordGame(id) ? ['a'] : [])];
  await begin(app, id, keys, gapMs);
  await solve(app, id, gapMs);
}

/** Ends a word game after a win, so that the next one can begin without a question. */
export async function finish(app: Running, id: Game) {
  if (!isWordGame(id)) return;
  await press(['m']);
  await until(`${id} ends`, () => !savedGame(app, id));
}
