// There was one theme for the family. Each player now has their own, and begins with that one.
import { fieldsOf, inFields, onFields, onItems, type Migrate } from '../migration';

export const settingsWithoutTheme = onFields((settings) => ({ ...settings, theme: undefined }));

export function rosterWithThemes(settings: unknown): Migrate {
  const { theme = 'system' } = fieldsOf(settings);
  const themed = onItems(
    onFields((player) => (theme === 'system' ? player : { ...player, theme })),
  );
  return inFields({ players: themed, removed: themed });
}
