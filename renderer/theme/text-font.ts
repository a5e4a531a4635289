/**
 * Settles once the text font can be used. A first layout without it has to be done again.
 */
export const textFontLoaded: Promise<unknown> = document.fonts
  .load('1em "Nunito Latin"')
  .catch(() => undefined);
