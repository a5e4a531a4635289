import { describe, expect, it } from 'vitest';
import { fold, misspelled, repeated, unfitWords, wordsIn } from './list-checks/checks';
import groups from './sound-alikes/en.json';

/** The pairs in England's primary curriculum, less those that are plainly said differently, such as quite and quiet. */
const TAUGHT = `there/their/they're here/hear see/sea bare/bear one/won sun/son to/too/two be/bee blue/blew night/knight
  accept/except affect/effect ball/bawl berry/bury brake/break fair/fare grate/great groan/grown heel/heal/he'll knot/not
  mail/male main/mane meat/meet medal/meddle missed/mist peace/piece plain/plane rain/rein/reign scene/seen weather/whether
  whose/who's licence/license practice/practise aisle/isle aloud/allowed altar/alter ascent/assent bridal/bridle
  cereal/serial compliment/complement descent/dissent desert/dessert draft/draught farther/father guessed/guest heard/herd
  led/lead morning/mourning past/passed principal/principle profit/prophet stationary/stationery steal/steel`.split(/\s+/);

const entries = groups.flatMap((group) => group.map((entry) => ({ ...entry, alike: group.map(({ word }) => fold(word)) })));
const wordsWhere = (isWrong) => entries.filter(isWrong).map(({ word }) => word);

/** A word of one or two letters is part of too many others to be given away by them. */
function shows(text, word) {
  return word.length > 2 ? fold(text).includes(word) : wordsIn(fold(text)).includes(word);
}

describe('the English sound-alikes', () => {
  it('are at least 150 groups of two or more words, with no word twice', () => {
    expect(groups.length).toBeGreaterThanOrEqual(150);
    expect(groups.filter((group) => group.length < 2)).toEqual([]);
    expect(repeated(entries.map(({ word }) => fold(word)))).toEqual([]);
  });

  it('hold the groups that schools teach', () => {
    const isHeld = (taught) => entries.some(({ alike }) => taught.split('/').every((word) => alike.includes(word)));
    expect([...TAUGHT, "its/it's", "your/you're"].filter((taught) => !isHeld(taught))).toEqual([]);
  });

  it('give each word a meaning that can end a sentence, and a whole sentence, of at most 60 characters each', () => {
    expect(wordsWhere(({ means }) => !/^[a-zI][\w ,'-]{0,58}\w$/.test(means))).toEqual([]);
    expect(wordsWhere(({ sentence }) => !/^[A-Z][A-Za-z ,'-]{1,58}[.?!]$/.test(sentence))).toEqual([]);
  });

  it('have each word once in its sentence, as it is to be written', () => {
    expect(wordsWhere(({ word, sentence }) => wordsIn(sentence).filter((other) => other === word).length !== 1)).toEqual([]);
  });

  it('show no word of the group in a meaning or a gapped sentence', () => {
    const gapped = ({ word, sentence }) => wordsIn(sentence).filter((other) => other !== word).join(' ');
    expect(wordsWhere((entry) => entry.alike.some((word) => shows(`${entry.means} ${gapped(entry)}`, word)))).toEqual([]);
  });

  it('are spelled right in Britain', async () => {
    expect(await misspelled(entries.flatMap(({ means, sentence }) => wordsIn(`${means} ${sentence}`)), 'en-GB')).toEqual([]);
  });

  it('are spelled right in America, or say that they are British', async () => {
    const british = wordsWhere(({ means }) => means.endsWith('in British spelling'));
    const unknown = await misspelled(entries.flatMap(({ means, sentence }) => wordsIn(`${means} ${sentence}`)), 'en');
    expect(unknown.filter((word) => !british.includes(word))).toEqual([]);
  });

  it('have no unfit words', () => {
    const unfit = unfitWords(JSON.stringify(groups), 'en-GB');
    // It only begins like an unfit word, and the curriculum asks for it.
    expect(unfit.filter((word) => word !== 'farther')).toEqual([]);
  });
});
