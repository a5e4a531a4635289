/** Before anything is drawn, so that no text appears in a stand-in font and then jumps. */
export function loadFonts(): Promise<unknown> {
  return Promise.allSettled(
    ['Nunito Latin', 'Andika Latin'].map((family) => document.fonts.load(`700 1em "${family}"`)),
  );
}

/** Loads the parts of a language's own font that this text needs. */
export function loadOwnFont(family: string | undefined, text: string): Promise<unknown> {
  return Promise.allSettled(family ? [document.fonts.load(`700 1em "${family}"`, text)] : []);
}

/** The font stacks fall back to it, and a theme whose font has only Latin letters gives way to it. */
export function useOwnFont(family: string | undefined): void {
  const root = document.documentElement;
  root.toggleAttribute('data-own-font', family !== undefined);
  root.style.setProperty('--font-own', family ? `"${family}"` : '');
}
