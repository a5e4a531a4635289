import type { Rectangle } from 'electron';

const DEFAULT_SIZE = { width: 1100, height: 760 };
export const MINIMUM_SIZE = { width: 800, height: 600 };

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** Where the window was, pulled wholly onto a screen. With that screen gone, it is centred on the main one. */
export function placeWindow(
  last: Rectangle | null,
  mainArea: Rectangle,
  areas: Rectangle[],
): Rectangle {
  const home = last
    ? areas
        .filter((area) => overlap(last, area) > 0)
        .sort((a, b) => overlap(last, b) - overlap(last, a))[0]
    : undefined;
  const area = home ?? mainArea;
  const width = clamp((last ?? DEFAULT_SIZE).width, MINIMUM_SIZE.width, area.width);
  const height = clamp((last ?? DEFAULT_SIZE).height, MINIMUM_SIZE.height, area.height);
  const centred = {
    x: area.x + Math.round((area.width - width) / 2),
    y: area.y + Math.round((area.height - height) / 2),
  };
  const { x, y } = home && last ? last : centred;
  return {
    x: clamp(x, area.x, area.x + area.width - width),
    y: clamp(y, area.y, area.y + area.height - height),
    width,
    height,
  };
}
