import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MessageId } from '../../shared/base/message';
import type { MenuState } from '../../shared/bridge/contract';
import { keysOf, type CommandId } from '../../shared/controls/commands';
import type { Translator } from '../../shared/messages/translator';

type RoleIn<Id> = Id extends `nativeMenu.role.${infer Role}` ? Role : never;
type MacRole = RoleIn<MessageId>;

export interface MenuOptions {
  platform: string;
  isRelease: boolean;
  state: MenuState;
  t: Translator;
  onCommand(id: CommandId): void;
}

/** On a Mac the menu would take Option+S from a text field too, so only the page handles that. */
function menuKeysOf(id: CommandId, platform: string): string[] {
  return keysOf(id, platform).filter((key) => platform !== 'darwin' || !key.startsWith('Alt+'));
}

const LINE: Item = { type: 'separator' };

/** Electron's ready-made menus are in English, so a Mac's are put together item by item. */
function macMenus(t: Translator): Record<'app' | 'edit' | 'window', Item> {
  const items = (...roles: Extract<Item['role'], MacRole>[]): Item[] =>
    roles.map((role) => ({ role, label: t(`nativeMenu.role.${role}`) }));
  return {
    app: {
      role: 'appMenu',
      submenu: [
        ...items('about', 'services'),
        LINE,
        ...items('hide', 'hideOthers', 'unhide'),
        LINE,
        ...items('quit'),
      ],
    },
    // Without an Edit menu, a Mac cannot paste.
    edit: {
      role: 'editMenu',
      label: t('nativeMenu.edit'),
      submenu: [...items('undo', 'redo'), LINE, ...items('cut', 'copy', 'paste', 'selectAll')],
    },
    window: { label: t('nativeMenu.window'), submenu: items('minimize', 'zoom') },
  };
}

export function ticksFor({ sound, unique }: MenuState): Record<keyof MenuState, Item> {
  return { sound: { checked: sound }, unique: { checked: !!unique, enabled: unique !== null } };
}

export function menuTemplate({ platform, isRelease, state, t, onCommand }: MenuOptions): Item[] {
  // An item holds one accelerator, so each further key gets a hidden twin.
  const command = (id: CommandId, look: Item = { type: 'normal' }): Item[] =>
    menuKeysOf(id, platform).map((accelerator, place) => ({
      ...(place === 0 ? { id, ...look } : { visible: false }),
      label: t(`command.${id}`),
      accelerator,
      click: () => onCommand(id),
    }));
  const mac = platform === 'darwin' ? macMenus(t) : undefined;
  const leave: Item = mac
    ? { role: 'close', label: t('nativeMenu.role.close') }
    : { role: 'quit', label: t('common.exit') };
  const { sound, unique } = ticksFor(state);
  const tools: Item[] = isRelease ? [] : [{ role: 'toggleDevTools' }];
  // No label has a mnemonic: one on S or U would open its menu on Alt+S or Alt+U.
  return [
    mac?.app ?? [],
    {
      label: t('nativeMenu.game'),
      submenu: [
        ...command('back'),
        ...command('sound', { type: 'checkbox', ...sound }),
        ...command('unique', { type: 'checkbox', ...unique }),
        LINE,
        leave,
      ],
    },
    mac?.edit ?? [],
    {
      label: t('nativeMenu.view'),
      submenu: [...command('settings'), ...command('fullScreen'), ...tools],
    },
    mac?.window ?? [],
    { label: t('command.help'), submenu: command('help') },
  ].flat();
}
