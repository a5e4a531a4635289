// npm run messages [-- ID ...] stamps new translations, and lists what each language lacks.
// An ID says that its translations are still right, although its English has been reworded.
import { aboutLocale, LOCALES } from '../../shared/languages/locales';
import { gapsIn } from './check';
import { stamp } from './stamps';
import { writeMessageTypes } from './types';

writeMessageTypes();
for (const locale of LOCALES) {
  stamp(locale, process.argv.slice(2));
  const gaps = gapsIn(locale);
  // A draft may lack most of its messages, and their names would bury the rest.
  const listed = aboutLocale(locale).isDraft
    ? gaps.filter((gap) => !gap.endsWith(' is missing'))
    : gaps;
  for (const gap of listed) console.log(`${locale}: ${gap}`);
  if (listed.length < gaps.length)
    console.log(`${locale}: ${gaps.length - listed.length} still to translate`);
  if (listed.length > 0) process.exitCode = 1;
}
