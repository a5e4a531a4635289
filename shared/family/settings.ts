import * as v from 'valibot';
import { TextSchema } from '../base/schemas';
import { LocaleSchema } from '../languages/locales';

export const KEYBOARD_LAYOUTS = ['abc', 'qwerty'] as const;
export const PAGE_SIZES = ['A4', 'Letter'] as const;

export const SettingsSchema = v.object({
  /** Null until someone first sets it. Until then each game sounds as its original did. */
  sound: v.nullable(v.boolean()),
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  textSize: v.pipe(v.number(), v.minValue(100), v.maxValue(200)),
  /** `qwerty` stands for the language's own layout, such as AZERTY in French. */
  keyboard: v.picklist(KEYBOARD_LAYOUTS),
  locale: LocaleSchema,
  /** The name of the system voice that was chosen for each language. */
  voices: v.optional(v.record(TextSchema, TextSchema)),
  /** Until it is chosen, it follows the system's region. */
  paper: v.optional(v.picklist(PAGE_SIZES)),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;
export type PageSize = (typeof PAGE_SIZES)[number];

export const DEFAULT_SETTINGS: Settings = {
  sound: null,
  volume: 60,
  textSize: 100,
  keyboard: 'abc',
};
