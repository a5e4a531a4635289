import type { Edition } from '../../words/editions';
import type { SceneName } from '../../words/scenes';

export const DEFAULT_SCENE: Record<Edition, SceneName> = {
  hangman: 'gallows',
  children: 'balloons',
};

/** What the Heckler remarks on. */
export const MOODS = ['hit', 'miss', 'repeat', 'won', 'lost'] as const;
export type Mood = (typeof MOODS)[number];
