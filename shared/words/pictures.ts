/** Where the bundled picture for an emoji is, among the window's pages. */
export function pictureFile(emoji: string): string {
  const codes = [...emoji.replaceAll('\uFE0F', '')].map((part) =>
    part.codePointAt(0)?.toString(16),
  );
  return `pictures/${codes.join('-')}.svg`;
}
