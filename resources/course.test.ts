import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readNotation } from '../shared/reader/formats/notation';
import { valueOf } from '../shared/testing';
import { spell } from '../shared/words/spelling';
import { fold, misspelled, repeated, unfitWords, wordsIn } from './list-checks/checks';
import { COURSE_PATTERNS } from './list-checks/course-patterns';

const TITLE = '# Guesswork word list: a spelling course for ages five to ten, written by a language model\n# language: en';
const LIST = /^\[(?<number>\d\.\d+) (?<name>[^:[\]\n]+)\]\n# rule: (?<rule>.+)\n(?<lines>[^]+)$/;
const ENTRY = /^(?<word>[a-z]+(?:'[a-z]+)?): (?<sentence>[A-Z][A-Za-z ,'-]+[.?!])$/;

const NUMBERS = [1, 2, 3, 4].flatMap((stage) => Array.from({ length: 24 }, (_, index) => `${stage}.${index + 1}`));

/** Parts of words that a rule has to name, and that are no words themselves. */
const WORD_PARTS = `ai ar au ay bi ch cher cial ck dge dis ea ee ei er es est ew ff ful gn ible ie ies igh ild ind
  ing ir kn ks kw le lk ll ly mb ment mis ness ng nk oa oct oi oo ou ough ous oy ph phon pre qu
  rupt sh shul shun sion spect ss sten stle struct tch tele th tial tion tri ture ue un uni ur
  ure wh wor wr yoo zh zz`.split(/\s+/);

function partsOf(pattern, text) {
  return pattern.exec(text)?.groups ?? expect.fail(`Malformed: ${text}`);
}

describe.each([
  { file: 'COURSE.en-US.LST', language: 'en' },
  { file: 'COURSE.en-GB.LST', language: 'en-GB' },
])('$file', ({ file, language }) => {
  const text = readFileSync(new URL(`lists/${file}`, import.meta.url), 'utf8');
  const [title, ...blocks] = text.trimEnd().split('\n\n');
  const lists = blocks.map((block) => {
    const { number, name, rule, lines } = partsOf(LIST, block);
    const entries = lines.split('\n').map((line) => partsOf(ENTRY, line));
    return { number, name, rule, entries, words: entries.map(({ word }) => word) };
  });
  const entries = lists.flatMap((list) => list.entries.map((entry) => ({ ...entry, list })));
  const linesWhere = (isWrong) => entries.filter(isWrong).map(({ list, word, sentence }) => `${list.number} ${word}: ${sentence}`);

  it('says that a model wrote it', () => {
    expect(title).toBe(TITLE);
  });

  it('has four stages of 24 lists of ten words', () => {
    expect(lists.map(({ number, words }) => [number, words.length])).toEqual(NUMBERS.map((number) => [number, 10]));
  });

  it('reaches the app as written', () => {
    const read = valueOf(readNotation(text)).entries.map(({ word, clue, category }) => `${category} ${word}: ${clue}`);
    const written = entries.map(({ list, word, sentence }) => `${list.number} ${list.name} ${spell(word, 'en')}: ${sentence}`);
    expect(read.sort()).toEqual(written.sort());
  });

  it('repeats no word and no name', () => {
    expect(repeated(entries.map(({ word }) => word))).toEqual([]);
    expect(repeated(lists.map(({ name }) => name))).toEqual([]);
  });

  it('keeps names to 28 characters, rules to 90 and sentences to 60', () => {
    expect(lists.map(({ name }) => name).filter((name) => name.length > 28)).toEqual([]);
    expect(lists.map(({ rule }) => rule).filter((rule) => rule.length > 90)).toEqual([]);
    expect(linesWhere(({ sentence }) => sentence.length > 60)).toEqual([]);
  });

  it("has the letters of its list's pattern in every word", () => {
    expect(linesWhere(({ word, list }) => !COURSE_PATTERNS[list.name].test(word))).toEqual([]);
  });

  it("shows none of a list's words in its name or rule", () => {
    expect(linesWhere(({ word, list }) => fold(`${list.name} ${list.rule}`).includes(word))).toEqual([]);
  });

  it('has each word once in its sentence, as it is to be written', () => {
    expect(linesWhere(({ word, sentence }) => !wordsIn(sentence).includes(word) || fold(sentence).split(word).length !== 2)).toEqual([]);
  });

  it('shows no word of the list in a gapped sentence, even inside a longer word', () => {
    expect(linesWhere(({ word, sentence, list }) => list.words.some((other) => fold(sentence).replace(word, '_').includes(other)))).toEqual([]);
  });

  it('spells its words and sentences as its country does', async () => {
    expect(await misspelled(entries.flatMap(({ word, sentence }) => [word, ...wordsIn(sentence)]), language)).toEqual([]);
  });

  it('spells its names and rules as its country does', async () => {
    const unknown = await misspelled(lists.flatMap(({ name, rule }) => wordsIn(`${name} ${rule}`)), language);
    expect(unknown.filter((word) => !WORD_PARTS.includes(word))).toEqual([]);
  });

  it('has no unfit words', () => {
    expect(unfitWords(text, language)).toEqual([]);
  });
});
