import { expect, it } from 'vitest';
import { voicesFor } from './voices';

/** Each is a language and then a name. A star marks the default, and a cloud one on the network. */
function ranked(offered: string[], language: string, systemLocale = 'en-US') {
  const voices = offered.map((line) => {
    const [lang, ...name] = line.replace(/[*☁]/g, '').split(' ');
    const marks = { default: line.includes('*'), localService: !line.includes('☁') };
    return { lang, name: name.join(' ') || lang, ...marks };
  });
  return voicesFor(voices, language, systemLocale).map(({ name }) => name);
}

it.each([
  ['af* fr-BE fr-CH fr-FR', 'fr', 'en-US', 'fr-FR'],
  ['af* fr-be fr', 'fr', 'en-US', 'fr'],
  ['fr-BE* fr-FR', 'fr', 'en-US', 'fr-BE'],
  ['fr-FR fr_CA', 'fr', 'fr-CA', 'fr_CA'],
  ['en-US en-GB', 'en-GB', 'en-US', 'en-GB'],
  ['es-419 es-MX', 'es', 'en-US', 'es-419'],
])('of %s, for %s on a system in %s, takes %s', (offered, language, system, chosen) => {
  expect(ranked(offered.split(' '), language, system)[0]).toBe(chosen);
});

it.each(['af* en-US', 'de-DE☁*', 'del'])('has no German voice among %s', (offered) => {
  expect(ranked(offered.split(' '), 'de')).toEqual([]);
});

it('offers none of a Mac’s joke voices, even as its default', () => {
  const mac = [
    'en-US* Zarvox',
    'en-US Albert',
    'de-DE Anna',
    'en-US Bad News',
    'en-GB Daniel',
    'de-DE Eddy (German (Germany))',
    'en-US Mauvaises nouvelles',
    'en-US Samantha',
    'en-US Zoe (Premium)',
  ];
  expect(ranked(mac, 'en')).toEqual(['Zoe (Premium)', 'Samantha', 'Daniel']);
  expect(ranked(mac, 'de')).toEqual(['Anna']);
});

it('is not caught by a joke voice under a name that it does not know', () => {
  expect(ranked(['de-DE* Anna', 'en-US Glocken', 'en-US Samantha'], 'en')[0]).toBe('Samantha');
});

it('takes the default on Windows', () => {
  const windows = [
    'en-US Microsoft David - English (United States)',
    'en-GB* Microsoft Hazel - English (United Kingdom)',
  ];
  expect(ranked(windows, 'en')[0]).toMatch(/Hazel/);
});

it('leaves out eSpeak’s variants, and puts any other engine before it', () => {
  const linux = [
    'en-US* English (America) espeak-ng',
    'en-US English (America)+Demonic espeak-ng',
    'en Slt rhvoice',
  ];
  expect(ranked(linux, 'en')).toEqual(['Slt rhvoice', 'English (America) espeak-ng']);
});
