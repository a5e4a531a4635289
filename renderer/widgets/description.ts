/**
 * What a screen reader says after an element's name. It is spread onto the element, because
 * Svelte's checks do not know `aria-description` yet.
 */
export function describedAs(text: string | undefined): object {
  return { 'aria-description': text };
}

/** Orca says a focused element's description again when it changes, as NVDA should. VoiceOver does not. */
export function readsChangedDescriptions(platform: string): boolean {
  return platform !== 'darwin';
}
