import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalogueOf, translatorFor } from '../../scripts/messages/catalogues';
import { ROOT } from '../../scripts/setup/commands.mjs';
import { LOCALE_NAMES } from '../../shared/languages/locales';
import { LANGUAGES } from '../../shared/languages/table';
import { expect, type Guesswork } from './app';

/** The pseudo-language takes this one's place. */
const PSEUDO = 'it';

const italian = translatorFor(PSEUDO);
const PUZZLE_CODE = /^[A-Z\d]{1,3}(-[A-Z\d]{1,3})?$/;

/** Keys, the tour's files, and what Intl gives: the names of languages, days and months. */
const ALWAYS_LATIN = [
  ...['Esc', 'lost.txt', 'backup.json'],
  ...Object.values(LOCALE_NAMES),
  ...LANGUAGES.map(italian.languageName),
  ...Array.from({ length: 366 }, (_, day) => italian.day(new Date(2026, 0, day), 'full')),
];

/** As a second launch with --language does, which leaves every dialog open. */
export async function showLanguage(app: Guesswork, locale: string) {
  await app.launchAgain({ locale });
  await app.page.waitForFunction((tag) => document.documentElement.lang === tag, locale);
  await app.settle();
  await app.page.evaluate(async () => {
    document.body.getBoundingClientRect();
    await document.fonts.ready;
    for (const animation of document.getAnimations()) animation.finish();
  });
}

/** Turns each letter of a message into ж, and leaves its ICU syntax as it is. */
function pseudo(pattern: string) {
  let isText = true;
  return pattern.replace(/<\/?\w+>|[{}]|[A-Za-z]/g, (part) => {
    if (part === '{' || part === '}') isText = !isText;
    return isText && /^\w$/.test(part) ? 'ж' : part;
  });
}

function listTexts() {
  const folder = join(ROOT, 'resources/lists');
  return readdirSync(folder)
    .filter((file) => /^\w+(\.it)?\.LST$/.test(file))
    .flatMap((file) => readFileSync(join(folder, file), 'utf8').split(/[\n:[\]]/))
    .map((text) => text.replace(/^\P{L}+|\P{L}+$/gu, ''));
}

/**
 * Installs the pseudo-language. It gives a function that finds any Latin text on the page, shown or
 * spoken, which is not a key's name, a language's name, part of a word list or the family's own.
 */
export async function pseudoLanguage(app: Guesswork, names: string[] = []) {
  const catalogue = Object.fromEntries(
    Object.entries(catalogueOf('en-GB')).map(([id, text]) => [
      id,
      typeof text === 'string' ? pseudo(text) : text.map(pseudo),
    ]),
  );
  await app.inMain(
    (_, { file, json }) => {
      const fs = process.getBuiltinModule('node:fs');
      const read = fs.readFileSync;
      fs.readFileSync = (path, ...rest) =>
        String(path).endsWith(file) ? json : read(path, ...rest);
    },
    { file: join('messages', `${PSEUDO}.json`), json: JSON.stringify(catalogue) },
  );
  const typed = new Set(names);
  await app.page.exposeFunction('noteTyped', (text: string) => void typed.add(text));
  await app.page.evaluate(() =>
    addEventListener('input', ({ target }) => Reflect.get(window, 'noteTyped')(target.value), true),
  );
  const listed = new Set(listTexts().flatMap((text) => [text, text.toUpperCase()]));

  return async () => {
    const fields = app.page.locator('input[type=text], input:not([type])');
    for (const text of await fields.evaluateAll((all) => all.map(({ value }) => value)))
      typed.add(text);
    await showLanguage(app, PSEUDO);
    const texts = await app.page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const found: string[] = [];
      while (walker.nextNode()) {
        const { parentElement, textContent } = walker.currentNode;
        if (!parentElement?.closest('kbd, style')) found.push(textContent ?? '');
      }
      for (const name of ['aria-label', 'aria-description', 'title', 'placeholder', 'alt']) {
        for (const one of document.querySelectorAll(`[${name}]`))
          found.push(one.getAttribute(name));
      }
      return found;
    });
    expect(texts.join()).toContain('жж');
    const files = readdirSync(app.folder).filter((name) => /\.(txt|csv)$/.test(name));
    const own = [
      ...typed,
      ...ALWAYS_LATIN,
      ...files.map((name) => `${name} ${readFileSync(join(app.folder, name), 'utf8')}`),
    ]
      .join('\n')
      .toUpperCase();
    const runs = texts.flatMap((text) => text.match(/[A-Za-zÀ-ž](?:[^ж]*[A-Za-zÀ-ž])?/g) ?? []);
    const isKnown = (run: string) =>
      !/[A-Za-z]{2}/.test(run) ||
      PUZZLE_CODE.test(run) ||
      listed.has(run) ||
      own.includes(run.toUpperCase());
    return [...new Set(runs)].filter(
      (run) => !isKnown(run) && !run.split(/[,.:] | e | ×| · | _+ | \d+ /).every(isKnown),
    );
  };
}
