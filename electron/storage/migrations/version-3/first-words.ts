// Every word used to earn its sticker, so none was fumbled, and none shows what the player knows.
import { inFields, onFields, onItems, type Fields } from '../migration';

export function firstWordRecord(record: Fields): Fields {
  return { ...record, isFumbled: false, evidence: null };
}

const words = onItems(onFields((word) => ({ ...word, support: 'match', isFumbled: false })));
const round = onFields((old) => inFields({ words })({ ...old, hasLooked: true }));

export const firstWordsSave = onFields((save) => inFields({ round })({ ...save, scenes: [] }));
