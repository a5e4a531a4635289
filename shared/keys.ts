import { COMMAND_IDS, keysOf, type CommandId } from './commands';

/** The parts of a keyboard event that say what was pressed. */
export interface KeyPress {
  key: string;
  code: string;
  altKey: boolean;
  ctrlKey: boolean;
  metaKey: boolean;
  repeat: boolean;
}

const PUNCTUATION: Record<string, string> = { Comma: ',', Slash: '/', BracketLeft: '[' };

/** On a Russian layout S types "ы", so there the key's place on the keyboard has to decide. */
export function shortcutKey({ key, code }: KeyPress): string {
  const isLatin = /^[ -~]+$/.test(key) && key !== 'Dead';
  return (isLatin ? key : (PUNCTUATION[code] ?? code.replace(/^(Key|Digit)/, ''))).toUpperCase();
}

function acceleratorOf(press: KeyPress): string {
  const modifiers = [press.ctrlKey && 'Ctrl', press.metaKey && 'Cmd', press.altKey && 'Alt'];
  return [...modifiers.filter(Boolean), shortcutKey(press)].join('+');
}

export function commandFor(
  press: KeyPress,
  platform: string,
  isTypingWords: boolean,
): CommandId | undefined {
  // Option+S is how a Mac types ß, and Option+U an umlaut.
  if (platform === 'darwin' && isTypingWords && press.altKey) return undefined;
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
