export const COMMAND_IDS = ['help', 'back', 'sound', 'unique', 'settings', 'fullScreen'] as const;
export type CommandId = (typeof COMMAND_IDS)[number];

export interface Command {
  /** In Electron's accelerator notation. */
  key: string;
  /** On a Mac the function keys need Fn, and Option types accents. */
  macKey: string;
}

/** Feeds the native menu, the key bar and help. */
const COMMANDS: Record<CommandId, Command> = {
  help: { key: 'F1', macKey: 'Cmd+/' },
  back: { key: 'F3', macKey: 'Cmd+[' },
  sound: { key: 'Alt+S', macKey: 'Cmd+S' },
  unique: { key: 'Alt+U', macKey: 'Cmd+U' },
  settings: { key: 'Ctrl+,', macKey: 'Cmd+,' },
  fullScreen: { key: 'F11', macKey: 'Ctrl+Cmd+F' },
};

/** A command's keys on a platform, the handiest first. */
export function keysOf(id: CommandId, platform: string): [string, ...string[]] {
  const { key, macKey } = COMMANDS[id];
  return platform === 'darwin' ? [macKey, key] : [key];
}
