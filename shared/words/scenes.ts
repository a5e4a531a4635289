/** What is drawn as the misses mount up. */
export const SCENES = ['balloons', 'snowman', 'gallows'] as const;
export type SceneName = (typeof SCENES)[number];
