import fc from 'fast-check';
import { expect, it } from 'vitest';
import { placeWindow } from './placement';

const box = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });
const MAIN = box(0, 40, 1920, 1040);
const LEFT = box(-1280, 0, 1280, 720);

it('first opens at 1100 by 760, in the middle of the main screen', () => {
  expect(placeWindow(null, MAIN, [LEFT, MAIN])).toEqual(box(410, 180, 1100, 760));
});

it('shrinks to fit a small screen', () => {
  expect(placeWindow(null, LEFT, [LEFT])).toEqual(box(-1190, 0, 1100, 720));
});

it('keeps its title bar in reach on a screen too small for it', () => {
  const tiny = box(0, 20, 640, 460);
  expect(placeWindow(null, tiny, [tiny])).toEqual(box(0, 20, 800, 600));
});

it('returns to where it was, on any screen', () => {
  const last = box(-1200, 50, 900, 650);
  expect(placeWindow(last, MAIN, [MAIN, LEFT])).toEqual(last);
});

it('moves onto the screen that held most of it', () => {
  expect(placeWindow(box(-700, 50, 900, 650), MAIN, [MAIN, LEFT])).toEqual(box(-900, 50, 900, 650));
  expect(placeWindow(box(-200, 50, 900, 650), MAIN, [LEFT, MAIN])).toEqual(box(0, 50, 900, 650));
});

it.each([box(-1200, 50, 900, 640), box(-3000, -3000, 900, 640)])(
  'keeps its size and is centred when the screen at $x, $y is gone',
  (last) => {
    expect(placeWindow(last, MAIN, [MAIN])).toEqual(box(510, 240, 900, 640));
  },
);

it('always lies wholly on one screen, at 800 by 600 or more', () => {
  const place = fc.integer({ min: -3000, max: 3000 });
  const anyBox = fc.record({ x: place, y: place, width: fc.nat(4000), height: fc.nat(4000) });
  fc.assert(
    fc.property(anyBox, (last) => {
      const { x, y, width, height } = placeWindow(last, MAIN, [MAIN, LEFT]);
      const area = x < 0 ? LEFT : MAIN;
      expect(Math.min(x - area.x, y - area.y, width - 800, height - 600)).toBeGreaterThanOrEqual(0);
      expect(x + width).toBeLessThanOrEqual(area.x + area.width);
      expect(y + height).toBeLessThanOrEqual(area.y + area.height);
    }),
  );
});
