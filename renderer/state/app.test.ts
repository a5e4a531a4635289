// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import type { GameId } from '../../shared/family/games';
import { t } from '../../shared/testing';
import { wholeList } from '../../shared/words/types';
import { loaded, openApp } from '../shell/test-app';

describe('the household', () => {
  it('stores each action that changes a save, and no other', async () => {
    const { app, data, asked } = await openApp();
    app.household.play('bagels', { type: 'arrive' });
    app.household.play('bagels', { type: 'arrive' });
    expect(app.household.submit('bagels', { type: 'guess', anyway: false }).ok).toBe(false);
    expect(asked.filter((name) => name === 'saveGames')).toHaveLength(1);
    expect(data.family.savesOf('first').bagels).toEqual(app.household.saveOf('bagels'));
  });

  it('keeps a move that is made while a name is on its way', async () => {
    const { app } = await openApp();
    const naming = app.household.add('Mia');
    app.household.play('bagels', { type: 'arrive' });
    await naming;
    expect(app.household.saveOf('bagels').game).not.toBeNull();
  });
});

describe('drawing a word', () => {
  const words = wholeList('hangman');

  it('falls back on the next choice, and gives each word once', async () => {
    const { app } = await openApp();
    const drawn = [];
    for (let count = 0; count < 4; count++)
      drawn.push((await app.drawWord(wholeList('own-gone'), words))?.drawn.entry.word);
    expect(drawn.sort()).toEqual(['CAFÉ', 'CAT', 'PIE', 'RABBIT']);
  });

  it('says why when no choice can give one', async () => {
    const { app } = await openApp();
    expect(await app.drawWord(wholeList('german'))).toBeUndefined();
    expect(t.text(app.listImport.problem)).toContain('GERMAN.LST');
  });

  it('gives one word for two presses, and none to a player who has left', async () => {
    const { app } = await openApp({ player: 'Mia' });
    expect((await Promise.all([app.drawWord(words), app.drawWord(words)])).map(Boolean)).toEqual([
      true,
      false,
    ]);
    const [drawn] = await Promise.all([
      app.drawWord(wholeList('german'), words),
      app.household.add('Sam'),
    ]);
    expect([drawn, app.household.bookmarks, app.listImport.problem]).toEqual([
      undefined,
      [],
      undefined,
    ]);
  });
});

it('has sound on in the number games and off in the word games, until it is first set', async () => {
  const { app } = await openApp();
  const soundIn = async (screen: GameId) => {
    app.navigation.show(screen);
    await loaded();
    return app.sound.isOn;
  };
  expect([await soundIn('bagels'), await soundIn('hangman')]).toEqual([true, false]);
  app.sound.toggle();
  expect([await soundIn('bagels'), await soundIn('party')]).toEqual([true, true]);
});
