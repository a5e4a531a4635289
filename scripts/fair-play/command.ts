// Prints the tables of docs/fair-play.md: `npm run -s fair-play [-- MATCHES]`.
import type { PartyOptions } from '../../shared/games/party/apply';
import { PLAYS } from '../../shared/games/party/state';
import { LEVELS } from '../../shared/players/roster';
import { ONE_OF_EACH, withSharperTwin } from './players';
import { isFairShare, simulate } from './table';

const MOST = 100_000;

const [asked = '1000', ...extra] = process.argv.slice(2);
const matches = Number(asked);
if (!/^\d+$/.test(asked) || matches < 1 || matches > MOST || extra.length > 0) {
  console.error(`Give the number of matches, from 1 to ${MOST}: npm run -s fair-play -- 200`);
  process.exit(2);
}

const MATCHES: [name: string, options: PartyOptions][] = [
  ...[1, 3].flatMap((rounds) =>
    PLAYS.map((plays): [string, PartyOptions] => [`${plays} × ${rounds}`, { plays, rounds }]),
  ),
  ['numbers × 1, You Guess It', { plays: 'numbers', numberGame: 'guess-it' }],
  ['words × 1, Fair play off', { plays: 'words', fairPlay: false }],
];

const percent = (share = 0): string => `${(100 * share).toFixed(1)}%`;
const printRow = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);

printRow('Wins, and points', ...LEVELS);
for (const [name, options] of MATCHES) {
  const figures = await simulate(ONE_OF_EACH, options, matches);
  printRow(name, ...figures.map(({ wins, points }) => `${percent(wins)} (${points.toFixed(0)})`));
  if (options.fairPlay !== false && !figures.every(isFairShare)) process.exitCode = 1;
}

console.log();
printRow('Sharper twin against the plain one', ...LEVELS);
for (const plays of PLAYS) {
  const cells: string[] = [];
  for (const level of LEVELS) {
    const figures = await simulate(withSharperTwin(level), { plays }, matches);
    const [sharp = 0, plain = 0] = [-1, LEVELS.indexOf(level)].map((n) => figures.at(n)?.wins);
    cells.push(`${percent(sharp)} to ${percent(plain)}`);
    if (sharp <= plain) process.exitCode = 1;
  }
  printRow(plays, ...cells);
}
