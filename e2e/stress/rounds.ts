import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pick, seededRandom, type Random } from '../../shared/base/random';
import { expect, type Guesswork } from '../support/app';
import { button, entry, openGame, radio } from '../support/play';
import { Killer } from './killer';
import { Ledger } from './ledger';
import { GAMES, nextMove, type Game } from './moves';

const MOVE_TIMEOUT_MS = 30_000;
const RESULT_PAUSE_MS = 500;
const MIX: Game[] = ['guess-it', 'bagels', 'hangman', 'hangman', 'spelling'];

export interface Figures {
  kills: number;
  /** Kills that left a draft file behind, or a finished game still in the outbox. */
  killsInsideASave: number;
  movesInFlightKept: number;
  movesInFlightMissing: number;
  moves: number;
  finishedGames: number;
  topTenEntries: number;
}

const household = ({ page }: Guesswork) => page.evaluate(() => window.guesswork.ask('start'));

/** Short, so that many games finish. Each borrows a picture, by which Spelling can ask for it. */
const WORDS = 'cat\ndog\nhen\nowl\n';

async function setUpFamily(app: Guesswork): Promise<void> {
  const page = await app.start('--player', 'Mia', app.file('Short.txt', WORDS));
  await expect(page.getByRole('group', { name: 'Word list' })).toContainText('Short');
  await page.keyboard.press('F3');
  await button(page, 'Word lists').click();
  await radio(page, 'Short').check();
  await button(page.getByRole('dialog'), 'Spelling').click();
  await button(page, 'Home').click();
}

async function sitDown(app: Guesswork, ledger: Ledger, game: Game): Promise<void> {
  const { page } = app;
  // The pause after a result would take most of the time, and nothing is saved in it.
  await page.evaluate(`{
    const wait = setTimeout;
    window.setTimeout = (action, ms) => wait(action, ms === ${RESULT_PAUSE_MS} ? 0 : ms);
  }`);
  await openGame(page, GAMES[game]);
  if (game === 'spelling') {
    await button(page, /^Today/).click();
    await expect(button(page, 'Pause')).toBeVisible();
  } else if (game !== 'hangman') await expect(entry(page)).toBeFocused();
  else if (ledger.saves.hangman.game) await button(page, /Continue Game/).click();
  // Arriving deals a new number game if the last one is over.
  ledger.saves = (await household(app)).saves;
}

async function playOneMove(app: Guesswork, ledger: Ledger, game: Game, killer: Killer) {
  const move = nextMove(ledger.saves, game, ledger.wordsToBeat);
  if (move.finishes ?? move.score) killer.beforeFinishingMove();
  ledger.inFlight = move;
  await move.make(app.page);
  const deadline = Date.now() + MOVE_TIMEOUT_MS;
  while (!ledger.advance((await household(app)).saves)) {
    if (Date.now() > deadline) throw new Error(`A move in ${game} had no effect.`);
  }
}

async function playUntilKilled(
  app: Guesswork,
  ledger: Ledger,
  { folders, isAimed }: { folders: string[]; isAimed: boolean },
  random: Random,
): Promise<void> {
  const game = pick(MIX, random);
  await sitDown(app, ledger, game);
  const pid = await app.inMain(() => process.pid);
  const closed = new Promise((resolve) => app.electron.once('close', resolve));
  const killer = new Killer(pid, folders, isAimed, random);
  try {
    while (!killer.hasKilled) await playOneMove(app, ledger, game, killer);
  } catch (error) {
    // Losing the page is what a kill does. A broken rule is a failure whenever it is found.
    if (!killer.hasKilled || (error as Error).name === 'AssertionError') throw error;
  } finally {
    killer.standDown();
  }
  await closed;
}

/** Plays, kills and restarts one family's app, and throws at the first thing lost or doubled. */
export async function stress(
  app: Guesswork,
  { rounds, seed }: { rounds: number; seed: number },
  onRound: (figures: Figures) => void = () => {},
): Promise<Figures> {
  const random = seededRandom(seed);
  await setUpFamily(app);
  const { roster, saves } = await household(app);
  const ledger = new Ledger(saves);
  const folders = [app.dataFolder, join(app.dataFolder, 'players', roster.currentId)];
  const counts = { kills: 0, killsInsideASave: 0, movesInFlightKept: 0, movesInFlightMissing: 0 };
  const figures = (): Figures => ({
    ...counts,
    moves: ledger.moves,
    finishedGames: ledger.finished.length,
    topTenEntries: ledger.scores.length,
  });
  while (counts.kills < rounds) {
    await playUntilKilled(app, ledger, { folders, isAimed: counts.kills % 2 === 0 }, random);
    counts.kills += 1;
    const hasDraft = folders.some((at) => readdirSync(at).some((name) => name.endsWith('.tmp')));
    const { outbox } = app.stored('players', roster.currentId, 'games.json');
    if (hasDraft || outbox.length > 0) counts.killsInsideASave += 1;

    await app.start();
    if (ledger.advanceAfterKill((await household(app)).saves)) counts.movesInFlightKept += 1;
    else if (ledger.inFlight) counts.movesInFlightMissing += 1;
    ledger.inFlight = undefined;
    await ledger.audit(app, roster.currentId);
    onRound(figures());
  }
  return figures();
}
