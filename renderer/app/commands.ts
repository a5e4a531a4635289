import type { CommandId } from '../../shared/commands';
import { commandFor } from '../../shared/keys';
import { NumberTable } from '../numbers/table.svelte';
import { settings } from '../settings/settings.svelte';
import { toggleSound } from '../sound/sound';
import { ask, on } from './bridge';
import { dialogs } from './dialogs.svelte';
import { household } from './household.svelte';
import { isTypingWords } from './keyboard';
import { press } from './presses';
import { run } from './run.svelte';
import { start } from './start';

function goBack(): void {
  if (dialogs.top) dialogs.top.close();
  else if (run.now.screen === 'home') void ask('quit');
  else run.show('home');
}

/** Null wherever the command does nothing. */
export function uniqueState(): boolean | null {
  const { game, reverse } = household.saves['guess-it'];
  const rules = (reverse ?? game)?.rules;
  return run.now.screen === 'guess-it' && rules?.game === 'guess-it' ? rules.unique : null;
}

function toggleUnique(): void {
  const unique = uniqueState();
  if (unique === null || dialogs.top) return;
  new NumberTable('guess-it').changeRules({ game: 'guess-it', unique: !unique });
}

const ACTIONS: Record<CommandId, () => unknown> = {
  help: () => (dialogs.showsHelp = true),
  back: goBack,
  sound: toggleSound,
  unique: toggleUnique,
  settings: () => (dialogs.showsSettings = true),
  fullScreen: () => ask('toggleFullScreen'),
};

export function updateMenu(sound: boolean, unique: boolean | null): void {
  void ask('updateMenu', { sound, unique });
}

export function perform(command: CommandId): void {
  ACTIONS[command]();
}

function performByKey(command: CommandId): void {
  const button =
    (command === 'back' && dialogs.top?.closeButton) ||
    document.querySelector<HTMLElement>(`[data-command=${command}]`);
  if (button) press(button, () => perform(command));
}

/**
 * The native menu has these keys too, but it cannot ignore a held key's repeats or follow a
 * keyboard layout. A key taken here never reaches the menu, so each press acts once.
 */
export function listenForCommands(): void {
  let tookAltKey = false;
  const onKeyDown = (event: KeyboardEvent): void => {
    const command = commandFor(event, start.platform, isTypingWords());
    if (!command) return;
    event.preventDefault();
    tookAltKey = event.altKey;
    if (!event.repeat) performByKey(command);
  };
  // The menu bar saw only Alt go down, and would take its release as a call for the focus.
  const onKeyUp = (event: KeyboardEvent): void => {
    if (event.key !== 'Alt' || !tookAltKey) return;
    event.preventDefault();
    tookAltKey = false;
  };
  window.addEventListener('keydown', onKeyDown, { capture: true });
  window.addEventListener('keyup', onKeyUp, { capture: true });
  on('command', (command) => {
    perform(command);
    // A click flips the menu's tick even where the command had nothing to do.
    updateMenu(settings.soundIsOn, uniqueState());
  });
}
