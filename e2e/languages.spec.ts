import { catalogueOf, translatorFor } from '../scripts/messages/catalogues';
import { LOCALES } from '../shared/languages/locales';
import { earnedIn } from '../shared/words/album';
import { usualList } from '../shared/words/built-in';
import { tilesOf } from '../shared/words/letters';
import { expect, test, type Guesswork } from './support/app';
import { showLanguage } from './support/languages';
import { layoutFaults } from './support/layout-faults';
import { button, guess, lettersOf, wordInPlay } from './support/play';

const menusOf = (app: Guesswork) =>
  app.inMain(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label));

const fontsLoaded = ({ page }: Guesswork) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    return [...document.fonts].flatMap(({ status, family }) => (status === 'loaded' ? family : []));
  });

test('follows the system, then Settings, then the player, and --language for one run', async ({
  app,
}) => {
  const html = () => app.page.locator('html');
  app.systemSwitches = ['--lang=fr-CA'];
  let page = await app.start('--player', 'Mia');
  await expect(html()).toHaveAttribute('lang', 'fr');
  expect(await menusOf(app)).toContain(catalogueOf('fr')['nativeMenu.view']);
  expect(await fontsLoaded(app)).not.toContain('Baloo');

  for (const name of [catalogueOf('fr')['command.settings'], 'Français'])
    await button(page, new RegExp(name)).click();
  await page.getByRole('radio', { name: 'Deutsch' }).click();
  await expect.poll(() => menusOf(app)).toContain(catalogueOf('de')['nativeMenu.view']);
  await page.keyboard.press('Escape');
  await button(page, /Deutsch/).click();
  // The switch may come after the language that it is meant for.
  await page.getByRole('radio', { name: 'Italiano' }).click();
  await expect(html()).toHaveAttribute('lang', 'it');
  await page.getByRole('checkbox', { name: /Mia/ }).click();
  await expect(
    page.getByRole('radio', { name: catalogueOf('it')['language.everyone'] }),
  ).toBeVisible();
  await page.getByRole('radio', { name: 'العربية' }).click();
  await expect(html()).toHaveAttribute('dir', 'rtl');
  await expect.poll(() => fontsLoaded(app)).toContain('Baloo');

  await app.restart('--language', 'PL', '--player', 'Ben');
  await expect(html()).toHaveAttribute('lang', 'pl');
  page = await app.restart();
  await expect(html()).toHaveAttribute('lang', 'de');
  await page.getByRole('radio', { name: 'Mia' }).click();
  await expect(html()).toHaveAttribute('lang', 'ar');
});

test('a change of language disturbs no game, and a row of digits keeps its order', async ({
  app,
}) => {
  const page = await app.start('--player', 'Mia', '--game', 'bagels');
  await guess(page, '12');
  await showLanguage(app, 'ar');
  await expect(page.getByRole('textbox')).toHaveValue('12');
  await page
    .getByRole('textbox')
    .fill((await app.saves()).bagels.game.secret === '123' ? '456' : '123');
  await page.keyboard.press('Enter');
  const lefts = await page
    .locator('li .digits')
    .first()
    .evaluate((row) => [...row.children].map((digit) => digit.getBoundingClientRect().left));
  expect(lefts).toHaveLength(3);
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));

  await showLanguage(app, 'en-US');
  for (const key of ['F3', '3']) await page.keyboard.press(key);
  await button(page, 'New/First Game').click();
  const word = await wordInPlay(app, 'hangman');
  await showLanguage(app, 'es');
  await page.keyboard.type(lettersOf(word));
  await button(page, catalogueOf('es')['word.next']).click();
  await expect
    .poll(async () => (await app.saves()).hangman.game.word.drawn.entry.word)
    .not.toBe(word);
  expect((await app.saves()).hangman.game.word.drawn.list.id).toBe('hangman');
});

test('each language plays its own words on its own keys, and shares the stickers', async ({
  app,
}) => {
  const page = await app.start('--player', 'Mia');
  await app.resize(800, 600);
  await button(page, /Settings/).click();
  await page.getByRole('radio', { name: 'QWERTY' }).click();
  await page.keyboard.press('Escape');
  const pictures = new Set<string>();
  for (const locale of LOCALES) {
    const t = translatorFor(locale);
    await showLanguage(app, locale);
    await page.keyboard.press('4');
    await button(page, t('menu.newGame')).click();
    const keyboard = page.getByRole('group', { name: t('keys.keyboard') });
    await expect(keyboard).toBeVisible();
    const { drawn } = (await app.saves()).children.game.word;
    expect(drawn.list.id).toBe(usualList('children', locale));
    expect(await layoutFaults(page), locale).toEqual([]);

    const keys = await keyboard.getByRole('button').evaluateAll((all) =>
      all
        .map((key) => ({ text: key.textContent.trim(), box: key.getBoundingClientRect() }))
        .sort((a, b) => Math.round((a.box.top - b.box.top) / 20) || a.box.left - b.box.left)
        .map(({ text }) => text),
    );
    // Polish has no Q.
    const first = [...t('layout.qwerty')].filter((key) => drawn.alphabet.keys.includes(key));
    expect(keys.slice(0, first.length), locale).toEqual(first);
    const needed = tilesOf(drawn.entry.word, drawn.alphabet).flatMap(({ key }) => key ?? []);
    for (const key of new Set(needed))
      await keyboard.getByRole('button', { name: key, exact: true }).click();
    pictures.add(drawn.entry.picture.replace('\uFE0F', ''));
    await button(page, t('hangman.menu')).click();
    await page.keyboard.press('F3');
  }
  const album = await page.evaluate(() => window.guesswork.ask('album', { playerId: 'first' }));
  expect(earnedIn(album)).toHaveLength(pictures.size);
});
