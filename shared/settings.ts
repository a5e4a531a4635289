import * as v from 'valibot';

export const SettingsSchema = v.object({
  /** Null until someone first sets it. Until then each game sounds as its original did. */
  sound: v.nullable(v.boolean()),
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  theme: v.picklist(['system', 'light', 'dark', 'contrast', '1994']),
  textSize: v.pipe(v.number(), v.minValue(100), v.maxValue(200)),
  keyboard: v.picklist(['abc', 'qwerty']),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;
export type Theme = Exclude<Settings['theme'], 'system'>;

export const DEFAULT_SETTINGS: Settings = {
  sound: null,
  volume: 60,
  theme: 'system',
  textSize: 100,
  keyboard: 'abc',
};
