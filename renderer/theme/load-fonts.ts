/** Before anything is drawn, so that no text appears in a stand-in font and then jumps. */
export function loadFonts(): Promise<unknown> {
  return Promise.allSettled(
    ['Nunito Latin', 'Andika Latin'].map((family) => document.fonts.load(`700 1em "${family}"`)),
  );
}

/** Loads whichever further parts of the fonts this text needs, which for Latin letters is none. */
export function loadFontsFor(text: string): Promise<unknown> {
  const others = text.replace(/[ -ÿ]/g, '');
  if (!others) return Promise.resolve();
  return Promise.allSettled([document.fonts.load('700 1em Baloo, "Nunito Variable"', others)]);
}
