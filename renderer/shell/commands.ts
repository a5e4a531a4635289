import type { CommandId } from '../../shared/controls/commands';
import { commandFor } from '../../shared/controls/keys';
import { toggleUnique, uniqueState } from '../games/numbers/unique';
import { AppState } from '../state/app.svelte';
import { isTypingWords } from '../widgets/shortcuts';

function goBack({ dialogs, navigation, ask }: AppState): void {
  if (dialogs.top) dialogs.top.close();
  else if (navigation.screen === 'home') void ask('quit');
  else navigation.show('home');
}

const ACTIONS: Record<CommandId, (app: AppState) => unknown> = {
  help: ({ dialogs }) => (dialogs.showsHelp = true),
  back: goBack,
  sound: ({ sound }) => sound.toggle(),
  unique: (app) => app.dialogs.top ?? toggleUnique(app),
  settings: ({ dialogs }) => (dialogs.showsSettings = true),
  fullScreen: ({ ask }) => ask('toggleFullScreen'),
};

export function perform(app: AppState, command: CommandId): void {
  ACTIONS[command](app);
}

/**
 * The native menu has these keys too, but it cannot ignore a held key's repeats or follow a
 * keyboard layout. A key taken here never reaches the menu, so each press acts once.
 */
export function listenForCommands(app: AppState): () => void {
  let tookAltKey = false;
  const onKeyDown = (event: KeyboardEvent): void => {
    const command = commandFor(event, app.platform, isTypingWords() ? 'field' : app.alphabetInPlay);
    if (!command) return;
    event.preventDefault();
    tookAltKey = event.altKey;
    if (!event.repeat) perform(app, command);
  };
  // The menu bar saw only Alt go down, and would take its release as a call for the focus.
  const onKeyUp = (event: KeyboardEvent): void => {
    if (event.key !== 'Alt' || !tookAltKey) return;
    event.preventDefault();
    tookAltKey = false;
  };
  app.on('command', (command) => {
    perform(app, command);
    // A click flips the menu's tick even where the command had nothing to do.
    void app.ask('updateMenu', { sound: app.sound.isOn, unique: uniqueState(app) });
  });
  const listening = new AbortController();
  window.addEventListener('keydown', onKeyDown, { capture: true, signal: listening.signal });
  window.addEventListener('keyup', onKeyUp, { capture: true, signal: listening.signal });
  return () => listening.abort();
}
