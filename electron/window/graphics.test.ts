import { expect, it } from 'vitest';
import { mayHaveGraphicsCard } from './graphics';

it.each(['win32', 'darwin'])('leaves %s to find its own graphics card', (platform) => {
  expect(mayHaveGraphicsCard(platform, () => false)).toBe(true);
});

it.each(['/dev/dri', '/dev/nvidiactl', '/dev/dxg'])('takes %s on Linux for a card', (device) => {
  expect(mayHaveGraphicsCard('linux', (path) => path === device)).toBe(true);
});

it('knows a Linux with none', () => {
  expect(mayHaveGraphicsCard('linux', () => false)).toBe(false);
});
