// A layout made before its font can be used is slow, and then has to be made again.

function load(family: string): Promise<unknown> {
  return document.fonts.load(`700 1em "${family}"`).catch(() => undefined);
}

export const textFontLoaded = load('Nunito Latin');

export function loadTileFont(): Promise<unknown> {
  return load('Andika Latin');
}
