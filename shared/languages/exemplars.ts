// Each language's letters, from Unicode's CLDR.
import af from 'cldr-misc-full/main/af/characters.json' with { type: 'json' };
import ar from 'cldr-misc-full/main/ar/characters.json' with { type: 'json' };
import az from 'cldr-misc-full/main/az/characters.json' with { type: 'json' };
import be from 'cldr-misc-full/main/be/characters.json' with { type: 'json' };
import bg from 'cldr-misc-full/main/bg/characters.json' with { type: 'json' };
import bn from 'cldr-misc-full/main/bn/characters.json' with { type: 'json' };
import ca from 'cldr-misc-full/main/ca/characters.json' with { type: 'json' };
import cs from 'cldr-misc-full/main/cs/characters.json' with { type: 'json' };
import cy from 'cldr-misc-full/main/cy/characters.json' with { type: 'json' };
import da from 'cldr-misc-full/main/da/characters.json' with { type: 'json' };
import de from 'cldr-misc-full/main/de/characters.json' with { type: 'json' };
import el from 'cldr-misc-full/main/el/characters.json' with { type: 'json' };
import en from 'cldr-misc-full/main/en/characters.json' with { type: 'json' };
import es from 'cldr-misc-full/main/es/characters.json' with { type: 'json' };
import et from 'cldr-misc-full/main/et/characters.json' with { type: 'json' };
import fa from 'cldr-misc-full/main/fa/characters.json' with { type: 'json' };
import fi from 'cldr-misc-full/main/fi/characters.json' with { type: 'json' };
import fr from 'cldr-misc-full/main/fr/characters.json' with { type: 'json' };
import ga from 'cldr-misc-full/main/ga/characters.json' with { type: 'json' };
import gu from 'cldr-misc-full/main/gu/characters.json' with { type: 'json' };
import he from 'cldr-misc-full/main/he/characters.json' with { type: 'json' };
import hi from 'cldr-misc-full/main/hi/characters.json' with { type: 'json' };
import hr from 'cldr-misc-full/main/hr/characters.json' with { type: 'json' };
import hu from 'cldr-misc-full/main/hu/characters.json' with { type: 'json' };
import hy from 'cldr-misc-full/main/hy/characters.json' with { type: 'json' };
import id from 'cldr-misc-full/main/id/characters.json' with { type: 'json' };
import is from 'cldr-misc-full/main/is/characters.json' with { type: 'json' };
import it from 'cldr-misc-full/main/it/characters.json' with { type: 'json' };
import ja from 'cldr-misc-full/main/ja/characters.json' with { type: 'json' };
import ka from 'cldr-misc-full/main/ka/characters.json' with { type: 'json' };
import kk from 'cldr-misc-full/main/kk/characters.json' with { type: 'json' };
import kn from 'cldr-misc-full/main/kn/characters.json' with { type: 'json' };
import lt from 'cldr-misc-full/main/lt/characters.json' with { type: 'json' };
import lv from 'cldr-misc-full/main/lv/characters.json' with { type: 'json' };
import mk from 'cldr-misc-full/main/mk/characters.json' with { type: 'json' };
import ml from 'cldr-misc-full/main/ml/characters.json' with { type: 'json' };
import mt from 'cldr-misc-full/main/mt/characters.json' with { type: 'json' };
import nb from 'cldr-misc-full/main/nb/characters.json' with { type: 'json' };
import nl from 'cldr-misc-full/main/nl/characters.json' with { type: 'json' };
import pa from 'cldr-misc-full/main/pa/characters.json' with { type: 'json' };
import pl from 'cldr-misc-full/main/pl/characters.json' with { type: 'json' };
import pt from 'cldr-misc-full/main/pt/characters.json' with { type: 'json' };
import ro from 'cldr-misc-full/main/ro/characters.json' with { type: 'json' };
import ru from 'cldr-misc-full/main/ru/characters.json' with { type: 'json' };
import sk from 'cldr-misc-full/main/sk/characters.json' with { type: 'json' };
import sl from 'cldr-misc-full/main/sl/characters.json' with { type: 'json' };
import sq from 'cldr-misc-full/main/sq/characters.json' with { type: 'json' };
import sr from 'cldr-misc-full/main/sr/characters.json' with { type: 'json' };
import sv from 'cldr-misc-full/main/sv/characters.json' with { type: 'json' };
import ta from 'cldr-misc-full/main/ta/characters.json' with { type: 'json' };
import te from 'cldr-misc-full/main/te/characters.json' with { type: 'json' };
import th from 'cldr-misc-full/main/th/characters.json' with { type: 'json' };
import tr from 'cldr-misc-full/main/tr/characters.json' with { type: 'json' };
import uk from 'cldr-misc-full/main/uk/characters.json' with { type: 'json' };
import ur from 'cldr-misc-full/main/ur/characters.json' with { type: 'json' };
import vi from 'cldr-misc-full/main/vi/characters.json' with { type: 'json' };

/** When a list's letters fit several languages, the earliest here is taken. */
// prettier-ignore
const FILES = [
  en, es, fr, de, pt, it, nl, sv, nb, da, fi, pl, cs, sk, hu, ro, hr, sl, lt, lv, et, is, ca,
  cy, ga, af, sq, mt, tr, az, id, vi, ru, uk, bg, sr, be, mk, kk, el, hy, ka, he, ar, fa, ur,
  hi, bn, pa, gu, ta, te, kn, ml, th, ja,
];

export const EXEMPLARS = new Map<string, string>(
  FILES.flatMap(({ main }) =>
    Object.entries(main).map(([tag, { characters }]) => [tag, characters.exemplarCharacters]),
  ),
);
