import type { Catalogue } from '../../base/message';
import { en } from '../en';

function respelt(lines: readonly string[], changes: Record<string, string>): string[] {
  const british = new RegExp(Object.keys(changes).join('|'), 'g');
  return lines.map((line) => line.replace(british, (word) => changes[word] ?? word));
}

/** Only what America says differently. */
export const enUS: Catalogue = {
  ...en,
  'avatar.ladybird': 'Ladybug',
  'common.cancelled': 'That was canceled.',
  'daily.about':
    '{day}. Everyone gets the same two secrets, and your first try is the one that counts.',
  'hangman.practise': 'Practice missed words ({count, number})',
  'heckler.hangman.hit': respelt(en['heckler.hangman.hit'], { favourite: 'favorite' }),
  'heckler.hangman.miss': respelt(en['heckler.hangman.miss'], { holiday: 'vacation' }),
  'heckler.hangman.lost': respelt(en['heckler.hangman.lost'], {
    'One to me': 'Point for me',
    Fancy: 'Want',
    'Now you': 'Now that you',
  }),
  'heckler.children.hit': respelt(en['heckler.children.hit'], { 'Good spotting': 'Good eye' }),
  'heckler.children.miss': respelt(en['heckler.children.miss'], { 'having a nap': 'taking a nap' }),
  'heckler.children.repeat': respelt(en['heckler.children.repeat'], { favourite: 'favorite' }),
  'heckler.children.won': respelt(en['heckler.children.won'], { brilliant: 'amazing' }),
  'help.kinds.practice':
    'To learn this week’s words, open Spelling on Home. In Hangman, “Practice missed words” repeats each missed word until it is solved.',
  'help.learnt.edit':
    'If the list has a typo, choose Edit. What was already written is checked again.',
  'help.learnt.test': en['help.learnt.test'].replace('read it out', 'read it aloud'),
  'help.lists.ways': en['help.lists.ways'].replace('word a line', 'word per line'),
  'help.learnt.rule':
    'A word is Learned once it was right the first time on two different days, with no miss since. Each round takes the ten weakest words, and now and then a shaky one from an earlier week.',
  'help.preview': 'Fixing a list',
  'help.preview.lines':
    'The checked lines are the words. Click a line to leave it out or take it back, and click a word to correct it.',
  'help.preview.keys':
    'By keyboard, Tab goes into the lines, Up and Down move through them, and Space checks one.',
  'help.safes.stars': en['help.safes.stars'].replace('at the first try', 'on the first try'),
  'help.settings.everyone': en['help.settings.everyone'].replace('hold for', 'apply to'),
  'help.spelling.marks':
    'A mistake is marked under the word. Write it correctly, and it will come back later.',
  'help.together.code': en['help.together.code'].replace('Read yours out', 'Read yours'),
  'help.topTen.keys': en['help.topTen.keys'].replace('carries on', 'continues'),
  'lists.howTo': en['lists.howTo'].replace('word a line', 'word per line'),
  'lists.pasteHow': en['lists.pasteHow'].replace('word a line', 'word per line'),
  'menu.newGame.warning': en['menu.newGame.warning'].replace('carry on with it', 'keep playing it'),
  'name.surprises': respelt(en['name.surprises'], { 'Clever Clogs': 'Smart Cookie' }),
  'nativeMenu.role.minimize': 'Minimize',
  'numbers.giveUp.daily':
    'Only your first try at the puzzle of the day counts. To finish it later instead, go Home: it will wait for you.',
  'preview.found':
    '{size, plural, =0 {No word is} one {# word is} other {# words are}} checked{categories, plural, =0 {} one {, in # category} other {, in # categories}}.',
  'preview.how': 'Click a line to check or uncheck it, or a word to correct it.',
  'preview.tickSection': 'Check this section',
  'preview.untickSection': 'Uncheck this section',
  'separator.bracket': 'Parentheses',
  'separator.none': 'Nothing: one entry per line',
  'assumed.separator': en['assumed.separator'].replace('round brackets', 'parentheses'),
  'sheet.marks': 'Score: ______ out of {size}',
  'spelling.allLearnt': 'Every word is learned!',
  'spelling.someLearnt':
    '{learnt, plural, =0 {Get a word right the first time on two days, and it is learned.} one {# of {size} words is learned.} other {# of {size} words are learned.}}',
  'spelling.practiseOn': 'Keep practicing',
  'spelling.practise': 'Practice',
  'spelling.more': 'Practice some more',
  'spelling.readOut': en['spelling.readOut'].replace('read it out', 'read it aloud'),
  'spelling.perfect': 'All done, and every word was right the first time!',
  'spelling.summary':
    'All done! {right, plural, =0 {You fixed every word.} one {You got # of {size} right the first time, and fixed the others.} other {You got # of {size} right the first time, and fixed the others.}}',
  'spelling.status.learnt': 'Learned',
  'spelling.mark.mended': 'Fixed',
  'waiting.forget.warning':
    'If you forget it, you cannot go back to it. It will not count as a loss.',
};
