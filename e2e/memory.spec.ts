import { expect, test } from './support/app';
import { button } from './support/play';

test('the main process gives memory back when a game ends', async ({ app }) => {
  const page = await app.start('--game', 'guess-it');
  const heapMiB = () => app.inMain(() => process.getHeapStatistics().totalPhysicalSize / 1024);
  await button(page, 'Give up').click();
  await button(page, 'New game').click();
  const before = await heapMiB();

  await app.inMain(() => {
    Reflect.set(
      globalThis,
      'litter',
      Array.from({ length: 500_000 }, (_, n) => ({ n })),
    );
    Reflect.deleteProperty(globalThis, 'litter');
  });
  expect(await heapMiB()).toBeGreaterThan(before + 10);

  await button(page, 'Give up').click();
  await expect.poll(heapMiB).toBeLessThan(before + 3);
});
