import type { Guesswork } from './app';

/** All that can be read on the screen, or by a screen reader, with the gaps between letters closed. */
export async function everythingReadable({ page }: Guesswork) {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  await session.detach();
  const spoken = nodes.flatMap(({ name, value, description }) => [name, value, description]);
  const texts = [await page.locator('body').textContent(), ...spoken.map((part) => part?.value)];
  return texts.join('|').replace(/[\s,]/g, '').toUpperCase();
}
