export const PASTE_INSTEAD = 'Open it, copy the words and paste them here.';
export const NOT_TEXT = 'It is not a text file.';

/** By their first bytes, in hexadecimal. */
const PROBLEMS: [string, string][] = [
  ['255044462d', `It is a PDF file. ${PASTE_INSTEAD}`],
  ['d0cf11e0', `It is an older Word or Excel file, or one with a password. ${PASTE_INSTEAD}`],
  ['89504e47', NOT_TEXT],
  ['ffd8ff', NOT_TEXT],
  ['1f8b', NOT_TEXT],
];

/** What to tell someone who opens a kind of file that is known not to be read. */
export function otherFormatProblem(bytes: Buffer): string | undefined {
  const opening = bytes.toString('hex', 0, 8);
  return PROBLEMS.find(([signature]) => opening.startsWith(signature))?.[1];
}

export function isZip(bytes: Buffer): boolean {
  return bytes.toString('hex', 0, 4) === '504b0304';
}
