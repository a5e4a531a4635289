import { withWesternDigits } from '../base/digits';
import type { Alphabet } from '../words/alphabet';
import { keyForTyped } from '../words/letters';
import { COMMAND_IDS, keysOf, type CommandId } from './commands';

/** The parts of a keyboard event that say what was pressed. */
export interface KeyPress {
  key: string;
  code: string;
  altKey: boolean;
  ctrlKey: boolean;
  metaKey: boolean;
  shiftKey: boolean;
  repeat: boolean;
}

const PUNCTUATION: Record<string, string> = { Comma: ',', Slash: '/', BracketLeft: '[' };

/** The digit that a key stands for, in any script. On AZERTY the top row types & é " without Shift. */
export function digitOf({
  key,
  code,
  shiftKey,
  altKey,
  ctrlKey,
  metaKey,
}: KeyPress): string | undefined {
  const typed = withWesternDigits(key);
  if (/^\d$/.test(typed)) return typed;
  return shiftKey || altKey || ctrlKey || metaKey ? undefined : /^Digit(\d)$/.exec(code)?.[1];
}

/** On a Russian layout S types "ы", so there the key's place on the keyboard has to decide. */
export function shortcutKey(press: KeyPress): string {
  const { key, code } = press;
  // Hebrew has an apostrophe on W. Other punctuation goes by what it is, as the comma on AZERTY's M.
  const isHebrewW = key === "'" && code === 'KeyW';
  const isLatin = /^[ -~]+$/.test(key) && !['Dead', 'Process'].includes(key) && !isHebrewW;
  const byPlace = PUNCTUATION[code] ?? code.replace(/^Key/, '');
  return digitOf(press) ?? (isLatin ? key : byPlace).toUpperCase();
}

function acceleratorOf(press: KeyPress): string {
  const modifiers = [press.ctrlKey && 'Ctrl', press.metaKey && 'Cmd', press.altKey && 'Alt'];
  return [...modifiers.filter(Boolean), shortcutKey(press)].join('+');
}

/** Where a typed letter would go: into a field, into a word with this alphabet, or nowhere. */
export type Typing = 'field' | Alphabet | null;

/** Option+S is how a Mac types ß or ś, and Option+U an umlaut. */
function typesWithOption({ key, altKey, metaKey, ctrlKey }: KeyPress, typing: Typing): boolean {
  if (!altKey || metaKey || ctrlKey || !typing) return false;
  if (typing === 'field' || key === 'Dead') return true;
  return !/^[a-z]$/i.test(key) && keyForTyped(key, typing) !== null;
}

export function commandFor(
  press: KeyPress,
  platform: string,
  typing: Typing,
): CommandId | undefined {
  if (platform === 'darwin' && typesWithOption(press, typing)) return undefined;
  const accelerator = acceleratorOf(press);
  return COMMAND_IDS.find((id) => keysOf(id, platform).includes(accelerator));
}

/** False for a shortcut, a dead key or a held key's repeats. AltGr and Option do type letters. */
export function isDeliberate(press: KeyPress): boolean {
  if (press.repeat || press.metaKey || press.key === 'Dead') return false;
  if (!press.altKey && !press.ctrlKey) return true;
  const typesSpecialLetter = /^\p{Script=Latin}$/u.test(press.key) && !/[a-z]/i.test(press.key);
  return press.altKey && typesSpecialLetter;
}
