// From version 2. The content is unchecked, so each step leaves alone whatever it does not expect.
import { inFields, onFields, onItems, type Migration } from './migration';

const saves = inFields({
  safes: inFields({ safes: onItems(onFields((safe) => ({ ...safe, told: [] }))) }),
});

export const TO_VERSION_3: Migration = {
  games: inFields({ saves }),
  backup: inFields({ players: onItems(inFields({ saves })) }),
};
