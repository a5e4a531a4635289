import { message, type Message } from '../../shared/messages/message';

const NOT_TEXT = message('unread.notText');

/** By their first bytes, in hexadecimal. */
const PROBLEMS: [string, Message][] = [
  ['255044462d', message('unread.pdf')],
  ['d0cf11e0', message('unread.oldOffice')],
  ['89504e47', NOT_TEXT],
  ['ffd8ff', NOT_TEXT],
  ['1f8b', NOT_TEXT],
];

/** What to tell someone who opens a kind of file that is known not to be read. */
export function otherFormatProblem(bytes: Buffer): Message | undefined {
  const opening = bytes.toString('hex', 0, 8);
  return PROBLEMS.find(([signature]) => opening.startsWith(signature))?.[1];
}

export function isZip(bytes: Buffer): boolean {
  return bytes.toString('hex', 0, 4) === '504b0304';
}
