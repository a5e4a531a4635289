import { rulesName, type NumberRules } from '../../shared/numbers/rules';
import type { SearchPlan } from './search';
import type { Strength } from './strength';

/** What a setting's strategy has to reach, and how wide a search it takes to get there. */
export type Setting = Strength & Omit<SearchPlan, 'longestGame'>;

const SETTINGS: Record<string, Setting> = {
  'bagels-2-nozero': { secrets: 72, total: 332, worst: 6, widths: [50] },
  'bagels-2-zero': { secrets: 90, total: 451, worst: 6, widths: [50] },
  'bagels-3-nozero': { secrets: 504, total: 2_337, worst: 6, widths: [200] },
  'bagels-3-zero': { secrets: 720, total: 3_575, worst: 7, widths: [200] },
  'bagels-4-nozero': { secrets: 3_024, total: 14_914, worst: 7, widths: [1, 3, 100, 20, 5] },
  'bagels-4-zero': {
    secrets: 5_040,
    total: 26_274,
    worst: 7,
    widths: [1, 2, 90, 200, 3],
    thorough: true,
  },
  'bagels-5-nozero': { secrets: 15_120, total: 82_281, worst: 8, widths: [1, 3] },
  'bagels-5-zero': { secrets: 30_240, total: 172_247, worst: 8, widths: [1, 3, 3, 5, 6] },
  'guess-it-unique': {
    secrets: 5_040,
    total: 26_270,
    worst: 7,
    widths: [1, 2, 50, 20, 5],
    thorough: true,
  },
  'guess-it-repeats': { secrets: 10_000, total: 55_703, worst: 8, widths: [1, 3, 32, 18, 8] },
};

export function settingFor(rules: NumberRules): Setting {
  const setting = SETTINGS[rulesName(rules)];
  if (!setting) throw new Error(`The table of settings has no line for ${rulesName(rules)}.`);
  return setting;
}
