import { app, Menu } from 'electron';
import type { MenuState } from '../../shared/bridge/contract';
import type { CommandId } from '../../shared/controls/commands';
import type { Translator } from '../../shared/messages/translator';
import { menuTemplate, ticksFor } from './menu';

/** Gives a function that shows the menu in a state. Only another language has it built again. */
export function nativeMenu(
  t: Translator,
  onCommand: (id: CommandId) => void,
): (state: MenuState) => void {
  let builtIn: string | undefined;
  return (state) => {
    if (builtIn === t.locale) {
      for (const [id, tick] of Object.entries(ticksFor(state)))
        Object.assign(Menu.getApplicationMenu()?.getMenuItemById(id) ?? {}, tick);
      return;
    }
    builtIn = t.locale;
    const options = { platform: process.platform, isRelease: app.isPackaged, state, t, onCommand };
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(options)));
  };
}
