import type { LaunchNews } from '../../shared/bridge/launch';
import { listImport } from '../lists/list-import.svelte';
import { NumberTable } from '../numbers/table.svelte';
import { ask, on } from './bridge';
import { dialogs } from './dialogs.svelte';
import { household } from './household.svelte';
import { notices } from './notices.svelte';
import { run } from './run.svelte';
import { firstLaunches } from './start';

async function follow({ game, player, quiet, unique, hasList }: LaunchNews): Promise<void> {
  if (game || player) dialogs.closeAll();
  if (player) {
    run.change({ track: null });
    const named = await household.pickOrCreate(player);
    if (!named.ok) notices.add(named.problem);
  }
  if (quiet) run.change({ quiet });
  if (unique) new NumberTable('guess-it').playUniqueThisRun();
  if (game) run.show(game);
  if (hasList) void listImport.open({ from: 'launch' });
}

async function followAll(launches: LaunchNews[]): Promise<void> {
  for (const launch of launches) await follow(launch);
}

/** Does what the command line asked, and the same for each later launch. */
export async function followLaunches(): Promise<void> {
  on('launch', () => void ask('takeLaunches').then(followAll));
  await followAll(firstLaunches);
}
