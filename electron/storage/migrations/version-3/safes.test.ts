import { expect, it } from 'vitest';
import { TO_VERSION_3 } from './steps';

it('gives a level that was already finished its sticker', () => {
  const history = [1, 1, 2, 1, 1, 2, 1, 1].map((level) => ({ played: { kind: 'safe', level } }));
  const ended = TO_VERSION_3.history(history, []).map(({ played }) => played.endsLevel ?? false);
  expect(ended).toEqual([false, false, false, false, false, false, true, false]);
});
