import type { MenuItemConstructorOptions as Item } from 'electron';
import { COMMANDS, keysOf, type CommandId } from '../../shared/commands';

export interface MenuOptions {
  platform: string;
  isRelease: boolean;
  onCommand(id: CommandId): void;
}

export function menuTemplate({ platform, isRelease, onCommand }: MenuOptions): Item[] {
  // An item holds one accelerator, so each further key gets a hidden twin.
  const command = (id: CommandId, type: Item['type'] = 'normal'): Item[] =>
    keysOf(id, platform).map((accelerator, place) => ({
      ...(place === 0 ? { id, type } : { visible: false }),
      label: COMMANDS[id].label,
      accelerator,
      click: () => onCommand(id),
    }));
  const isMac = platform === 'darwin';
  const quit: Item[] = isMac ? [] : [{ type: 'separator' }, { role: 'quit', label: 'Exit' }];
  const tools: Item[] = isRelease ? [] : [{ role: 'toggleDevTools' }];
  // No label has a mnemonic: one on S or U would open its menu on Alt+S or Alt+U.
  return [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: 'Game',
      submenu: [
        ...command('back'),
        ...command('sound', 'checkbox'),
        ...command('unique', 'checkbox'),
        ...quit,
      ],
    },
    // Without an Edit menu, a Mac cannot paste.
    ...(isMac ? [{ role: 'editMenu' } as const] : []),
    { label: 'View', submenu: [...command('settings'), ...command('fullScreen'), ...tools] },
    { label: 'Help', submenu: command('help') },
  ];
}
