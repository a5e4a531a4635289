import iconNames from '@iconify-json/fluent-emoji-flat/chars.json';
import art from '@iconify-json/fluent-emoji-flat/icons.json';
import de from 'dictionary-de';
import en from 'dictionary-en';
import es from 'dictionary-es';
import fr from 'dictionary-fr';
import { readFileSync } from 'node:fs';
import nspell from 'nspell';
import { describe, expect, it } from 'vitest';
import { valueOf } from '../shared/testing';
import { sourceInText } from '../shared/words/reading/formats/recognise';
import { readList } from '../shared/words/reading/read-list';
import { Report } from '../shared/words/reading/report';
import { letterCount, spell } from '../shared/words/spelling';

const DICTIONARIES = { en, es, fr, de };
type Language = keyof typeof DICTIONARIES;

/** The least that each list must hold. */
const LISTS = [
  { file: 'HANGMAN.LST', language: 'en', words: 1200, categories: 20, pictures: 0 },
  { file: 'CHANGMAN.LST', language: 'en', words: 300, categories: 2, pictures: 'all' },
  { file: 'SPANISH.LST', language: 'es', words: 100, categories: 2, pictures: 'all' },
  { file: 'FRENCH.LST', language: 'fr', words: 100, categories: 2, pictures: 'all' },
  { file: 'GERMAN.LST', language: 'de', words: 100, categories: 2, pictures: 'all' },
] as const;

/** Some schools ban talk of hanging, so these may not appear even inside another word. */
const GALLOWS_TALK = /hang|gallows|noose|rope/i;

/** Whole words, without accents. A star stands for any ending. */
const UNFIT: Record<Language, string> = {
  en: `dead* death* die dies died dying kill* murder* suicid* corpse* coffin* grave graves funeral*
    hung execut* strangl* tortur* blood* stab stabs stabb* shoot* fight* attack* war wars battle*
    weapon* gun guns rifle* pistol* bullet* bomb* sword* dagger* knife knives spear* poison*
    alcohol* beer* wine* whiskey vodka rum gin drunk* drug* cigar* tobacco
    gambl* casino* poker bet bets lottery sex* naked nude breast* butt poop* fart* slave* hell
    damn* stupid idiot*`,
  es: `muert* morir muere* matar mata asesin* horca* ahorc* colgar soga* sangre guerra* arma armas
    pistola* bomba* espada* cuchillo* veneno* cerveza* vino borrach* droga* cigarr* apuesta*
    sexo culo caca coger concha* polla* zorra* tont*`,
  fr: `mort* mourir meurt* tuer tue pendu* pendre potence* corde* sang guerre* arme* fusil*
    pistolet* bombe* epee* couteau* poison* biere* vin alcool* drogue* cigar* casino*
    sexe cul caca chatte* queue* idiot*`,
  de: `tod* tot tote* sterb* stirbt mord* galgen* henker* strick schlinge* seil* blut krieg*
    waffe waffen pistole* gewehr* bombe* schwert* messer gift* bier* wein schnaps* droge* zigar*
    kasino* sex* arsch* kacke schwanz* dumm*`,
};

/** Words of a phrase that its clue may repeat, since they give nothing away. */
const FILLER = new Set(['the', 'and', 'for', 'but', 'not', 'all', 'out', 'your']);

interface Line {
  word: string;
  clue: string;
  category: string;
  picture?: string;
}

const ENTRY =
  /^(?<word>\p{L}+(?: \p{L}+)*): (?:(?<picture>\p{Emoji}(?<![#*\d])\uFE0F?) )?(?<clue>\p{Lu}[\p{L}\d ,'-]*[\p{L}\d])$/u;

/** One step of a reading order. The steps stand straight under the title, numbered from 1. */
const STEP = /^# step (?<number>\d+): (?<words>\p{L}+(?:,? \p{L}+)*)$/u;

/** The app's reader puts words in upper case, but a spelling check needs them as written. */
function parse(text: string) {
  const [title = '', ...rest] = text.split('\n');
  const lines: Line[] = [];
  const malformed = /^# \S/.test(title) ? [] : [title];
  const steps: string[][] = [];
  for (const line of rest) {
    const { number, words } = STEP.exec(line)?.groups ?? {};
    if (!words || Number(number) !== steps.length + 1) break;
    steps.push(words.split(', '));
  }
  let category = '';
  for (const line of rest.slice(steps.length).filter(Boolean)) {
    const heading = /^\[(.+)\]$/.exec(line)?.[1];
    const { word, clue, picture } = ENTRY.exec(line)?.groups ?? {};
    if (heading) category = heading;
    else if (word && clue && category) lines.push({ word, clue, category, picture });
    else malformed.push(line);
  }
  return { lines, steps, malformed };
}

function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

function wordsIn(text: string): string[] {
  return text.match(/\p{L}+(?:'\p{L}+)*/gu) ?? [];
}

function repeated(values: string[]): string[] {
  return values.filter((value, index) => values.indexOf(value) !== index);
}

/**
 * nspell expands every form of every stem as it loads, which is slow for a whole dictionary. So
 * it gets only the stems that occur in the words, give or take their last three letters. Leaving
 * stems out can fail a good word but never pass a bad one.
 */
function misspelled(words: string[], language: Language): string[] {
  const { aff, dic } = DICTIONARIES[language];
  const text = fold(words.join(' '));
  const stems = Buffer.from(dic)
    .toString()
    .split('\n')
    .slice(1)
    .filter((line) => {
      const stem = line.split('/', 1)[0] ?? '';
      return stem && text.includes(fold(stem.slice(0, Math.max(2, stem.length - 3))));
    });
  const checker = nspell(Buffer.from(aff), [stems.length, ...stems].join('\n'));
  return [...new Set(words)].filter((word) => !checker.correct(word));
}

/** Whether the clue has the word, its stem, or a word of four or more letters at either end of it. */
function givesAway(word: string, clue: string): boolean {
  const clueWords = fold(clue).match(/\p{L}+/gu) ?? [];
  const stemOf = (whole: string) => whole.replace(/(?<=.{3})(?:ing|ies|es|ed|er|s|e|y)$/, '');
  if (fold(clue).includes(fold(word))) return true;
  return wordsIn(fold(word))
    .filter((part) => part.length > 2 && !FILLER.has(part))
    .some((part) =>
      clueWords.some(
        (other) =>
          stemOf(other) === stemOf(part) ||
          (stemOf(part).length > 3 && other.startsWith(stemOf(part))) ||
          (stemOf(other).length > 3 && part.startsWith(stemOf(other))) ||
          (other.length > 3 && part.endsWith(other)),
      ),
    );
}

function unfitWords(text: string, language: Language): string[] {
  const banned = UNFIT[language].replaceAll('*', '.*').split(/\s+/);
  const pattern = new RegExp(`^(?:${banned.join('|')})$`);
  return fold(text)
    .split(/\P{L}+/u)
    .filter((word) => pattern.test(word) || GALLOWS_TALK.test(word));
}

/** The name of the bundled drawing of an emoji, if there is one. */
function drawingOf(emoji: string): string | undefined {
  const name = (iconNames as Record<string, string>)[emoji.codePointAt(0)?.toString(16) ?? ''];
  return name && name in art.icons ? name : undefined;
}

describe.each(LISTS)('$file', ({ file, language, ...least }) => {
  const bytes = readFileSync(new URL(`lists/${file}`, import.meta.url));
  const { lines, steps, malformed } = parse(bytes.toString());
  const categories = [...new Set(lines.map(({ category }) => category))];
  const pictures = lines.flatMap(({ picture }) => picture ?? []);

  it('is a title, then categories of words with clues', () => {
    expect(malformed).toEqual([]);
  });

  it('reaches the app as written, with only its title and steps left out', async () => {
    const report = new Report();
    const { list } = readList(valueOf(await sourceInText(bytes.toString(), report)), {}, 'en', report);
    if (!list.ok) expect.fail(JSON.stringify(list));

    const byWord = (entries: { word: string }[]) => Object.fromEntries(entries.map((entry) => [entry.word, entry]));
    const written = lines.map((line) => ({ ...line, word: spell(line.word, false) }));
    expect(report.skipped.filter(({ line }) => line > 1 + steps.length)).toEqual([]);
    expect(byWord(list.value.entries.map((entry) => ({ ...entry, written: undefined })))).toEqual(byWord(written));
  });

  it('has enough words, categories and pictures', () => {
    expect(lines.length).toBeGreaterThanOrEqual(least.words);
    expect(categories.length).toBeGreaterThanOrEqual(least.categories);
    expect(pictures.length).toBeGreaterThanOrEqual(
      least.pictures === 'all' ? lines.length : least.pictures,
    );
  });

  it('keeps words to 16 letters and clues under 60 characters', () => {
    expect(lines.filter(({ word, clue }) => letterCount(word) > 16 || clue.length >= 60)).toEqual(
      [],
    );
  });

  it('spells its words right', () => {
    expect(misspelled(lines.flatMap(({ word }) => wordsIn(word)), language)).toEqual([]);
  });

  // Elsewhere nspell refuses good text, such as German compounds.
  if (language === 'en') {
    it('spells its clues and categories right', () => {
      const texts = [...categories, ...lines.map(({ clue }) => clue)];
      expect(misspelled(texts.flatMap(wordsIn), language)).toEqual([]);
    });
  }

  // The German dictionary also holds nouns in lower case, as parts for compounds.
  if (language === 'de') {
    it('capitalizes its nouns', () => {
      expect(lines.filter(({ word }) => !/^\p{Lu}/u.test(word))).toEqual([]);
    });
  }

  it('repeats no word and no clue', () => {
    expect(repeated(lines.map(({ word }) => fold(word)))).toEqual([]);
    expect(repeated(lines.map(({ clue }) => fold(clue)))).toEqual([]);
  });

  it('has no clue that gives its word away', () => {
    const spoiled = lines.filter(({ word, clue }) => givesAway(word, clue));
    expect(spoiled.map(({ word, clue }) => `${word}: ${clue}`)).toEqual([]);
  });

  it('has no unfit words', () => {
    expect(unfitWords(bytes.toString(), language)).toEqual([]);
  });

  if (least.pictures) {it('has a drawing of its own for every picture', () => {
    expect(pictures.filter((picture) => !drawingOf(picture))).toEqual([]);
    expect(repeated(pictures.flatMap((picture) => drawingOf(picture) ?? []))).toEqual([]);
  });}
});

describe("the children's reading order", () => {
  const { lines, steps } = parse(readFileSync(new URL('lists/CHANGMAN.LST', import.meta.url), 'utf8'));
  const [first = [], second = []] = steps;

  it('has eight steps of at least 20 words, and 25 in the first', () => {
    expect(steps).toHaveLength(8);
    expect(steps.filter((step) => step.length < 20)).toEqual([]);
    expect(first.length).toBeGreaterThanOrEqual(25);
  });

  it('holds every word once', () => {
    expect(steps.flat().sort()).toEqual(lines.map(({ word }) => word).sort());
  });

  // A last r, w or y changes the vowel, as in car, cow and boy.
  it('starts with three-letter words of consonant, short vowel, consonant', () => {
    expect(first.filter((word) => !/^[^aeiou][aeiou][^aeiourwy]$/.test(word))).toEqual([]);
  });

  it('keeps the first two steps to four different letters a word', () => {
    expect([...first, ...second].filter((word) => new Set(word).size > 4)).toEqual([]);
  });

  it('has longer words, on average, at each step', () => {
    const means = steps.map((step) => letterCount(step.join('')) / step.length);
    expect(means).toEqual([...new Set(means)].sort((a, b) => a - b));
  });
});

describe('the checks themselves', () => {
  it.each([
    ['out of order', '# Title\n# step 2: cat', '# step 2: cat'],
    ['away from the title', '# Title\n[Pets]\n# step 1: cat', '# step 1: cat'],
    ['without its commas spaced', '# Title\n# step 1: cat,dog', '# step 1: cat,dog'],
  ])('refuse a step %s', (_, text, line) => {
    expect(parse(text).malformed).toEqual([line]);
  });

  it.each([
    ['en', 'giraffe', 'girafe'],
    ['es', 'árbol', 'arbol'],
    ['fr', 'fenêtre', 'fenétre'],
    ['de', 'Löffel', 'Loffel'],
  ] as const)('tell %s %s from %s', (language, right, wrong) => {
    expect(misspelled([right, wrong], language)).toEqual([wrong]);
  });

  it.each([
    ['cat', 'A wildcat is one'],
    ['baker', 'Good at baking'],
    ['rainbow', 'It follows the rain'],
    ['starfish', 'Not really a fish'],
    ['cold feet', 'Chilly feet'],
    ['île', 'Une ile'],
  ])('see that %s is given away by "%s"', (word, clue) => {
    expect(givesAway(word, clue)).toBe(true);
  });

  it('find unfit words, but not inside harmless ones', () => {
    expect(unfitWords('A skilled murderer with a Noose', 'en')).toEqual(['murderer', 'noose']);
    expect(unfitWords("Un coup d'épée", 'fr')).toEqual(['epee']);
  });
});
