import * as v from 'valibot';

export const THEMES = ['light', 'dark', 'contrast', '1994'] as const;
export type Theme = (typeof THEMES)[number];

/** With none, it follows the system. */
export const ThemeSchema = v.optional(v.picklist(THEMES));
