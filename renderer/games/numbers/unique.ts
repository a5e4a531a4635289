import { AppState } from '../../state/app.svelte';
import { NumberController } from './controller';

/** Whether You Guess It is in Unique mode. Null on any other screen. */
export function uniqueState({ household, navigation }: AppState): boolean | null {
  const rules = household.saveOf('guess-it').game?.rules;
  return navigation.screen === 'guess-it' && rules?.game === 'guess-it' ? rules.unique : null;
}

export function toggleUnique(app: AppState): void {
  const unique = uniqueState(app);
  if (unique === null) return;
  new NumberController(app, 'guess-it').changeRules({ game: 'guess-it', unique: !unique });
}

export function playUniqueThisRun(app: AppState): void {
  app.navigation.change({ unique: true });
  new NumberController(app, 'guess-it').play({ type: 'takeRunRules' });
}
