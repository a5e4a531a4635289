import type { MenuItemConstructorOptions as Item } from 'electron';
import { describe, expect, it, vi } from 'vitest';
import { t } from '../../shared/testing';
import { menuTemplate } from './menu';

const KEYS = {
  F1: 'help',
  F3: 'back',
  'Alt+S': 'sound',
  'Alt+U': 'unique',
  'Ctrl+,': 'settings',
  F11: 'fullScreen',
};
const MAC_KEYS = {
  'Cmd+/': 'help',
  'Cmd+[': 'back',
  'Cmd+S': 'sound',
  'Cmd+U': 'unique',
  'Cmd+,': 'settings',
  'Ctrl+Cmd+F': 'fullScreen',
};

const WITHOUT_OPTION = Object.fromEntries(
  Object.entries(KEYS).filter(([key]) => !key.startsWith('Alt')),
);

function itemsOf(platform: string, isRelease = true, onCommand = vi.fn()): Item[] {
  return menuTemplate({
    t,
    platform,
    isRelease,
    onCommand,
    state: { sound: true, unique: null },
  }).flatMap((menu) => [menu, ...(Array.isArray(menu.submenu) ? menu.submenu : [])]);
}

const rolesOf = (items: Item[]) => items.flatMap(({ role }) => role ?? []);

describe.each([
  ['linux', KEYS, ['quit']],
  ['win32', KEYS, ['quit']],
  [
    'darwin',
    { ...WITHOUT_OPTION, ...MAC_KEYS },
    [
      ...['appMenu', 'about', 'services', 'hide', 'hideOthers', 'unhide', 'quit', 'close'],
      ...['editMenu', 'undo', 'redo', 'cut', 'copy', 'paste', 'selectAll', 'minimize', 'zoom'],
    ],
  ],
])('on %s', (platform, keys, roles) => {
  it('has each key once, and each sends its command once', () => {
    const onCommand = vi.fn();
    const items = itemsOf(platform, true, onCommand).filter(({ accelerator }) => accelerator);
    const sent = items.map(({ accelerator, click }) => {
      onCommand.mockClear();
      (click as () => void)();
      return [accelerator, ...onCommand.mock.calls.flat()];
    });
    expect(sent.sort()).toEqual(Object.entries(keys).sort());
  });

  it('shows each command once, with a tick for the two switches', () => {
    const shown = itemsOf(platform).filter(({ click, visible }) => click && visible !== false);
    expect(shown.map(({ id, type }) => [id, type])).toEqual([
      ['back', 'normal'],
      ['sound', 'checkbox'],
      ['unique', 'checkbox'],
      ['settings', 'normal'],
      ['fullScreen', 'normal'],
      ['help', 'normal'],
    ]);
  });

  it('has the usual system items, and developer tools only outside a release', () => {
    expect(rolesOf(itemsOf(platform))).toEqual(roles);
    expect(rolesOf(itemsOf(platform, false)).sort()).toEqual([...roles, 'toggleDevTools'].sort());
  });

  it("gives every item a label from the catalogue, but for the one with the app's name", () => {
    const unlabelled = itemsOf(platform).filter(
      ({ type, label }) => type !== 'separator' && !label,
    );
    expect(rolesOf(unlabelled)).toEqual(platform === 'darwin' ? ['appMenu'] : []);
  });

  it('has no mnemonic that could take Alt+S or Alt+U', () => {
    expect(itemsOf(platform).filter(({ label }) => /&[su]/i.test(label ?? ''))).toEqual([]);
  });
});
