import { expect, it } from 'vitest';
import { chooseVoice } from './voices';

/** A star marks the default voice, and a cloud one that is on the network. */
function choose(offered: string, language: string, systemLocale = 'en-US') {
  const voices = offered.split(' ').map((name) => ({
    lang: name.replace(/[*☁]/, ''),
    default: name.includes('*'),
    localService: !name.includes('☁'),
  }));
  return chooseVoice(voices, language, systemLocale)?.lang;
}

it.each([
  ['af* fr-BE fr-CH fr-FR', 'fr', 'en-US', 'fr-FR'],
  ['af* fr-be fr', 'fr', 'en-US', 'fr'],
  ['fr-BE* fr-FR', 'fr', 'en-US', 'fr-BE'],
  ['fr-FR fr_CA', 'fr', 'fr-CA', 'fr_CA'],
  ['en-US en-GB', 'en-GB', 'en-US', 'en-GB'],
  ['es-419 es-MX', 'es', 'en-US', 'es-419'],
])('of %s, for %s on a system in %s, takes %s', (offered, language, system, chosen) => {
  expect(choose(offered, language, system)).toBe(chosen);
});

it.each(['af* en-US', 'de-DE☁*', 'del'])('has no German voice among %s', (offered) => {
  expect(choose(offered, 'de')).toBeUndefined();
});
