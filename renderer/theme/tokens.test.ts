import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import * as views from '../shell/games';

// axe cannot judge text that lies under a clear control or in stacked dialogs, so every pairing
// of colours that the panels use is checked here as well.

const css = readFileSync(new URL('tokens.css', import.meta.url), 'utf8');
const ACCENTS = ['home', ...Object.keys(views)];

function tokensIn(selector: string) {
  const block = css.slice(css.indexOf(`${selector} {`)).split('}')[0];
  return Object.fromEntries(
    [...block.matchAll(/--([\w-]+): ([^;]+);/g)].map(([, name, value]) => [name, value]),
  );
}

function channels(hex: string) {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  return [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16) / 255);
}

function contrast(...colours: number[][]) {
  const [darker, lighter] = colours
    .map((colour) => colour.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)))
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
    .sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

describe.each(['light', 'dark', 'contrast', '1994'])('the %s theme', (theme) => {
  const own = theme === 'light' ? {} : tokensIn(`:root[data-theme='${theme}']`);
  const accents = Object.entries(views).map(([id, { accent }]) => [
    id,
    { 1994: accent[1994], contrast: own.home }[theme] ?? accent.usual,
  ]);
  const tokens = { ...tokensIn(':root'), ...own, ...Object.fromEntries(accents) };
  const colour = (name: string) => channels(tokens[name]);
  const tint = parseInt(tokens.tint) / 100;
  const tinted = (name: string) =>
    colour(name).map((c, n) => c * tint + colour('surface')[n] * (1 - tint));
  const grounds = [...['paper', 'paper-deep', 'surface'].map(colour), ...ACCENTS.map(tinted)];

  it.each(['ink', 'ink-soft'])('makes %s readable on every ground', (ink) => {
    for (const ground of grounds) expect(contrast(colour(ink), ground)).toBeGreaterThanOrEqual(4.5);
  });

  it.each([...ACCENTS, 'good', 'near', 'bad'])('makes text readable on %s', (fill) => {
    expect(contrast(colour('on-fill'), colour(fill))).toBeGreaterThanOrEqual(4.5);
  });

  it.each(['line', 'focus'])('makes the %s colour stand out from every ground', (edge) => {
    for (const ground of grounds) expect(contrast(colour(edge), ground)).toBeGreaterThanOrEqual(3);
  });
});
