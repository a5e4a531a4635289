// npm run messages [-- ID ...] stamps new translations, and lists what each language lacks.
// An ID says that its translations are still right, although its English has been reworded.
import { LOCALES } from '../../shared/languages/locales';
import { gapsIn } from './check';
import { stamp } from './stamps';
import { writeMessageTypes } from './types';

writeMessageTypes();
for (const locale of LOCALES) {
  stamp(locale, process.argv.slice(2));
  for (const gap of gapsIn(locale)) {
    console.log(`${locale}: ${gap}`);
    process.exitCode = 1;
  }
}
