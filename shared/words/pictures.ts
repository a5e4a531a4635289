const EMOJI_PART = String.raw`\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?[\u{E0020}-\u{E007F}]{0,7}`;
const FLAG = String.raw`\p{Regional_Indicator}{2}`;
const KEYCAP = String.raw`[\d#*]\uFE0F?\u20E3`;

/** The pattern of one emoji, for the `u` flag. */
export const EMOJI = String.raw`${FLAG}|${KEYCAP}|${EMOJI_PART}(?:\u200D${EMOJI_PART}){0,3}`;

/** Where the bundled picture for an emoji is, among the window's pages. */
export function pictureFile(emoji: string): string {
  const codes = [...emoji.replaceAll('\uFE0F', '')].map((part) =>
    part.codePointAt(0)?.toString(16),
  );
  return `pictures/${codes.join('-')}.svg`;
}
