/** Before anything is drawn, so that no text appears in a stand-in font and then jumps. */
export function loadFonts(): Promise<unknown> {
  return Promise.allSettled(
    ['Nunito Latin', 'Andika Latin'].map((family) => document.fonts.load(`700 1em "${family}"`)),
  );
}
