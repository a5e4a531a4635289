import { wasCancelled } from '../../shared/base/result';
import type { LaunchNews } from '../../shared/bridge/launch';
import { playUniqueThisRun } from '../games/numbers/unique';
import { AppState } from '../state/app.svelte';

async function follow(
  app: AppState,
  { game, player, locale, quiet, unique, hasList }: LaunchNews,
): Promise<void> {
  const { navigation } = app;
  const opens = game ?? (hasList ? 'hangman' : null);
  if (opens || player) app.dialogs.closeAll();
  if (hasList) app.listImport.isAwaited = true;
  if (player) {
    navigation.change({ view: null });
    const named = await app.household.pickOrAdd(player);
    if (!named.ok && !wasCancelled(named)) app.notices.add(named.problem);
  }
  if (locale) navigation.change({ locale });
  // A game may draw its first word as it opens, and that has to be from the right list.
  if (locale || player) await app.language.speakIn(app.language.wanted);
  if (quiet) navigation.change({ quiet });
  if (unique) playUniqueThisRun(app);
  if (opens) navigation.show(hasList ? opens : app.behindCard(opens));
  await app.loader.idle();
  if (hasList)
    void app.listImport.open(
      { from: 'launch' },
      { keepsGame: game !== null && game !== 'spelling' },
    );
}

/** Does what the command line asked, and the same for each later launch. */
export async function followLaunches(app: AppState): Promise<void> {
  const followAll = async (launches: LaunchNews[]): Promise<void> => {
    for (const launch of launches) await follow(app, launch);
  };
  app.on('launch', () => void app.ask('takeLaunches').then(followAll));
  await app.loader.idle();
  await Promise.race([followAll(app.firstLaunches), app.household.guestQuestion.firstAsked]);
}
