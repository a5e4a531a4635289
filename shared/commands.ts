export const COMMAND_IDS = ['help', 'back', 'sound', 'unique', 'settings', 'fullScreen'] as const;
export type CommandId = (typeof COMMAND_IDS)[number];

export interface Command {
  label: string;
  does: string;
  /** In Electron's accelerator notation. */
  key: string;
  /** On a Mac the function keys need Fn, and Option types accents. */
  macKey: string;
}

/** Feeds the native menu, the key bar and help. */
export const COMMANDS: Record<CommandId, Command> = {
  help: { label: 'Help', does: 'Opens help for what is on screen', key: 'F1', macKey: 'Cmd+/' },
  back: {
    label: 'Back',
    does: 'Closes a box, leaves a game for Home, or exits from Home',
    key: 'F3',
    macKey: 'Cmd+[',
  },
  sound: { label: 'Sound', does: 'Turns sound on or off', key: 'Alt+S', macKey: 'Cmd+S' },
  unique: {
    label: 'Unique',
    does: 'In You Guess It, switches between Unique and Not Necessarily Unique',
    key: 'Alt+U',
    macKey: 'Cmd+U',
  },
  settings: { label: 'Settings', does: 'Opens Settings', key: 'Ctrl+,', macKey: 'Cmd+,' },
  fullScreen: {
    label: 'Full screen',
    does: 'Fills the screen, or stops filling it',
    key: 'F11',
    macKey: 'Ctrl+Cmd+F',
  },
};

/** A command's keys on a platform, the handiest first. */
export function keysOf(id: CommandId, platform: string): [string, ...string[]] {
  const { key, macKey } = COMMANDS[id];
  return platform === 'darwin' ? [macKey, key] : [key];
}
