import { describe, expect, it } from 'vitest';
import { drawn } from '../testing';
import { commandFor, digitOf, isDeliberate, shortcutKey, type KeyPress } from './keys';

const ALT = { altKey: true };
const CTRL = { ctrlKey: true };
const CMD = { metaKey: true };
/** How Windows can report it. Linux reports no modifier at all. */
const ALT_GR = { altKey: true, ctrlKey: true };

function press(key: string, code: string, held: Partial<KeyPress> = {}): KeyPress {
  return { key, code, altKey: false, ctrlKey: false, metaKey: false, repeat: false, ...held };
}

describe.each(['linux', 'win32', 'darwin'])('on %s', (platform) => {
  it.each([
    ['F1', press('F1', 'F1'), 'help'],
    ['F3', press('F3', 'F3'), 'back'],
    ['F11', press('F11', 'F11'), 'fullScreen'],
    ['Alt+S', press('s', 'KeyS', ALT), 'sound'],
    ['Alt+U', press('u', 'KeyU', ALT), 'unique'],
    ['Alt+S with Caps Lock', press('S', 'KeyS', ALT), 'sound'],
    ['Alt+S on Dvorak', press('s', 'Semicolon', ALT), 'sound'],
    ['Alt+S on a Russian layout', press('ы', 'KeyS', ALT), 'sound'],
    ['Alt+U on a Russian layout', press('г', 'KeyU', ALT), 'unique'],
    ['Ctrl+comma', press(',', 'Comma', CTRL), 'settings'],
    ['Ctrl+comma on a Russian layout', press('б', 'Comma', CTRL), 'settings'],
  ])('knows %s', (_, pressed, command) => {
    expect(commandFor(pressed, platform, null)).toBe(command);
  });

  it.each([
    ['a plain S', press('s', 'KeyS')],
    ['Ctrl+S', press('s', 'KeyS', CTRL)],
    ['Alt+F3', press('F3', 'F3', ALT)],
    ['Alt+O on Dvorak, where S is on QWERTY', press('o', 'KeyS', ALT)],
    ['AltGr+S, which types a Polish letter', press('ś', 'KeyS', ALT_GR)],
  ])('has no command for %s', (_, pressed) => {
    expect(commandFor(pressed, platform, null)).toBeUndefined();
  });

  it('keeps the function keys while words are typed', () => {
    expect(commandFor(press('F1', 'F1'), platform, true)).toBe('help');
  });
});

describe('a Mac', () => {
  it.each([
    [press('/', 'Slash', CMD), 'help'],
    [press('[', 'BracketLeft', CMD), 'back'],
    [press('х', 'BracketLeft', CMD), 'back'],
    [press('s', 'KeyS', CMD), 'sound'],
    [press('u', 'KeyU', CMD), 'unique'],
    [press(',', 'Comma', CMD), 'settings'],
    [press('f', 'KeyF', { ...CTRL, ...CMD }), 'fullScreen'],
  ])('alone has a Cmd key for $1', (pressed, command) => {
    expect(commandFor(pressed, 'darwin', 'field')).toBe(command);
    expect(commandFor(pressed, 'win32', 'field')).toBeUndefined();
  });

  it.each([
    [press('ß', 'KeyS', ALT), 'sound'],
    [press('Dead', 'KeyU', ALT), 'unique'],
  ])('takes Option for $1, except while words are typed', (pressed, command) => {
    expect(commandFor(pressed, 'darwin', null)).toBe(command);
    expect(commandFor(pressed, 'darwin', 'field')).toBeUndefined();
  });

  it('is the only platform where typing turns Alt off', () => {
    expect(commandFor(press('s', 'KeyS', ALT), 'linux', 'field')).toBe('sound');
  });
});

it.each([
  ['w', 'KeyZ', 'W'],
  ['ц', 'KeyW', 'W'],
  ['é', 'Digit2', '2'],
  ['3', 'Numpad3', '3'],
])('reads %s typed at %s as the menu key %s', (key, code, expected) => {
  expect(shortcutKey(press(key, code))).toBe(expected);
});

it.each([
  ['a letter', press('e', 'KeyE')],
  ['a Russian letter', press('ы', 'KeyS')],
  ['a letter typed with AltGr', press('ł', 'KeyL', ALT_GR)],
  ['a letter typed with Option', press('ø', 'KeyO', ALT)],
])('takes %s as deliberate', (_, pressed) => {
  expect(isDeliberate(pressed)).toBe(true);
});

it.each([
  ['a held key', press('e', 'KeyE', { repeat: true })],
  ['Ctrl+C', press('c', 'KeyC', CTRL)],
  ['Cmd+C', press('c', 'KeyC', CMD)],
  ['Alt+F', press('f', 'KeyF', ALT)],
  ['Ctrl+Alt+T', press('t', 'KeyT', ALT_GR)],
  ['Ctrl+Ñ', press('ñ', 'Semicolon', CTRL)],
  ['Alt+F on a Russian layout', press('а', 'KeyF', ALT)],
  ['a dead key', press('Dead', 'KeyI')],
])('takes %s as no guess and no menu choice', (_, pressed) => {
  expect(isDeliberate(pressed)).toBe(false);
});

it.each([
  ["'", 'KeyW', 'W'],
  ['&', 'Digit1', '1'],
  ['"', 'Digit3', '3'],
  ['۴', 'Numpad4', '4'],
  [',', 'KeyM', ','],
  [',', 'KeyW', ','],
])('on Hebrew, AZERTY, Persian and Dvorak, reads %s typed at %s as %s', (key, code, expected) => {
  expect(shortcutKey(press(key, code))).toBe(expected);
});

it('leaves what Shift types on the top row alone, as in Cmd+/ on a German Mac', () => {
  expect(digitOf(press('!', 'Digit1', { shiftKey: true }))).toBeUndefined();
  expect(commandFor(press('/', 'Digit7', { ...CMD, shiftKey: true }), 'darwin', null)).toBe('help');
});

describe.each(['darwin', 'win32', 'linux'])('while a word is guessed on %s', (platform) => {
  const onMacNone = platform === 'darwin' ? undefined : 'sound';

  it.each([
    ['ß', 'de', onMacNone],
    ['ś', 'pl', onMacNone],
    ['ß', 'en', 'sound'],
    ['s', 'en', 'sound'],
  ])('Alt+S that gives %s, with the letters of %s, is the command %s', (key, language, command) => {
    expect(commandFor(press(key, 'KeyS', ALT), platform, drawn('a', language).alphabet)).toBe(
      command,
    );
  });
});
