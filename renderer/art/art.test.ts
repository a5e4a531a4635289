import { render } from 'svelte/server';
import { describe, expect, it } from 'vitest';
import ChildrenCard from './cards/ChildrenCard.svelte';
import HangmanCard from './cards/HangmanCard.svelte';
import PartyCard from './cards/PartyCard.svelte';
import Scene from './Scene.svelte';

const SCENES = ['gallows', 'balloons', 'snowman'] as const;
const CARDS = Object.entries({ HangmanCard, ChildrenCard, PartyCard });

/** The shapes alone, without the root's attributes or the groups that merely move them. */
function shapes({ body }: { body: string }): string[] {
  return body.match(/<(path|rect|circle|ellipse)\b[^>]*>/g) ?? [];
}

describe.each(SCENES)('the %s scene', (scene) => {
  it('draws something different for each step, the win and the loss', () => {
    const moments = [
      ...Array.from({ length: 12 }, (_, misses) => ({ misses, outcome: 'playing' as const })),
      { misses: 0, outcome: 'won' as const },
      { misses: 11, outcome: 'lost' as const },
    ];
    const pictures = moments.map((moment) =>
      shapes(render(Scene, { props: { scene, ...moment } })).join(),
    );
    expect(new Set(pictures).size).toBe(14);
  });
});

describe.each(CARDS)('%s', (_, Card) => {
  const POST = 'd="M-32-4v-122"';

  it.each(SCENES)('has a gallows only if asked, given %s', (scene) => {
    const drawn = shapes(render(Card, { props: { scene } }));
    expect(drawn.some((shape) => shape.includes(POST))).toBe(scene === 'gallows');
  });
});
