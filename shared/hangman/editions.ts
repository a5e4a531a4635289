import type { SceneName } from '../words/scenes';

export const EDITIONS = ['hangman', 'children'] as const;
export type Edition = (typeof EDITIONS)[number];

export const DEFAULT_SCENE: Record<Edition, SceneName> = {
  hangman: 'gallows',
  children: 'balloons',
};

/** What the Heckler remarks on. */
export const MOODS = ['hit', 'miss', 'repeat', 'won', 'lost'] as const;
export type Mood = (typeof MOODS)[number];
