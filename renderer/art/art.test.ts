import { render } from 'svelte/server';
import { describe, expect, it } from 'vitest';
import { languageIn, LOCALES } from '../../shared/languages/locales';
import { lettersIn } from '../../shared/words/languages';
import ChildrenCard from './cards/ChildrenCard.svelte';
import HangmanCard from './cards/HangmanCard.svelte';
import PartyCard from './cards/PartyCard.svelte';
import { cardGlyphs } from './parts/glyphs';
import Scene from './Scene.svelte';
import TextGallows from './scenes/TextGallows.svelte';

const SCENES = ['gallows', 'balloons', 'snowman'] as const;
const CARDS = Object.entries({ HangmanCard, ChildrenCard, PartyCard });
const MOMENTS = [
  ...Array.from({ length: 12 }, (_, misses) => ({ misses, outcome: 'playing' as const })),
  { misses: 0, outcome: 'won' as const },
  { misses: 11, outcome: 'lost' as const },
];

/** The shapes alone, without the root's attributes or the groups that merely move them. */
function shapes({ body }: { body: string }): string[] {
  return body.match(/<(path|rect|circle|ellipse)\b[^>]*>/g) ?? [];
}

describe.each(SCENES)('the %s scene', (scene) => {
  it('draws something different for each step, the win and the loss', () => {
    const pictures = MOMENTS.map((moment) =>
      shapes(render(Scene, { props: { scene, ...moment } })).join(),
    );
    expect(new Set(pictures).size).toBe(14);
  });
});

describe.each(CARDS)('%s', (_, Card) => {
  const POST = 'd="M-32-4v-122"';

  it.each(SCENES)('has a gallows only if asked, given %s', (scene) => {
    const drawn = shapes(render(Card, { props: { scene, language: 'en' } }));
    expect(drawn.some((shape) => shape.includes(POST))).toBe(scene === 'gallows');
  });
});

it('draws the gallows of text mode differently for each step, the win and the loss', () => {
  const pictures = MOMENTS.map((moment) => render(TextGallows, { props: { moment } }).body);
  expect(new Set(pictures).size).toBe(14);
});

describe("a card's letters", () => {
  it.each(LOCALES.map(languageIn))('are of the alphabet of %s', (language) => {
    const glyphs = cardGlyphs('PARTY', language);
    expect(new Set(glyphs).size).toBe(5);
    expect(lettersIn(language)).toEqual(expect.arrayContaining(glyphs));
  });

  it('keep the gap in its place, whichever way they are read', () => {
    const spelt = ['en', 'pl', 'uk', 'ar'].map((language) => cardGlyphs('W?RD', language));
    expect(spelt).toEqual([[...'W?RD'], [...'A?CD'], [...'А?ВГ'], [...'ا؟تث'].reverse()]);
  });
});
