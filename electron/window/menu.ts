import type { MenuItemConstructorOptions as Item } from 'electron';
import { keysOf, type CommandId } from '../../shared/commands';
import type { Translator } from '../../shared/messages/translator';

export interface MenuOptions {
  platform: string;
  isRelease: boolean;
  t: Translator;
  onCommand(id: CommandId): void;
}

/** On a Mac the menu would take Option+S from a text field too, so only the page handles that. */
function menuKeysOf(id: CommandId, platform: string): string[] {
  return keysOf(id, platform).filter((key) => platform !== 'darwin' || !key.startsWith('Alt+'));
}

export function menuTemplate({ platform, isRelease, t, onCommand }: MenuOptions): Item[] {
  // An item holds one accelerator, so each further key gets a hidden twin.
  const command = (id: CommandId, type: Item['type'] = 'normal'): Item[] =>
    menuKeysOf(id, platform).map((accelerator, place) => ({
      ...(place === 0 ? { id, type } : { visible: false }),
      label: t(`command.${id}`),
      accelerator,
      click: () => onCommand(id),
    }));
  const isMac = platform === 'darwin';
  const leave: Item = isMac ? { role: 'close' } : { role: 'quit', label: t('common.exit') };
  const tools: Item[] = isRelease ? [] : [{ role: 'toggleDevTools' }];
  // No label has a mnemonic: one on S or U would open its menu on Alt+S or Alt+U.
  return [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: t('nativeMenu.game'),
      submenu: [
        ...command('back'),
        ...command('sound', 'checkbox'),
        ...command('unique', 'checkbox'),
        { type: 'separator' },
        leave,
      ],
    },
    // Without an Edit menu, a Mac cannot paste.
    ...(isMac ? [{ role: 'editMenu' } as const] : []),
    {
      label: t('nativeMenu.view'),
      submenu: [...command('settings'), ...command('fullScreen'), ...tools],
    },
    ...(isMac
      ? [
          {
            label: t('nativeMenu.window'),
            submenu: [{ role: 'minimize' }, { role: 'zoom' }],
          } satisfies Item,
        ]
      : []),
    { label: t('command.help'), submenu: command('help') },
  ];
}
