/** Elements that have asked for the focus, the latest last. */
let claims: HTMLElement[] = [];

function standingClaims(): HTMLElement[] {
  return (claims = claims.filter(({ isConnected }) => isConnected));
}

function lastClaimOnPanel(): HTMLElement | undefined {
  return standingClaims().findLast((element) => !element.closest('dialog'));
}

/** An attachment that takes the focus as its element appears. */
export function takeFocus(element: HTMLElement): void {
  claims = [...standingClaims().filter((other) => other !== element), element];
  // Waits until a dialog that is closing has let go, or one that is opening is on screen.
  queueMicrotask(() => element.focus());
}

/** For a dialog: gives a function that returns the focus, unless something new has asked for it. */
export function borrowFocus(): () => void {
  const opener = document.activeElement;
  const earlier = lastClaimOnPanel();
  return () => {
    const latest = lastClaimOnPanel();
    const next = latest && latest !== earlier ? latest : opener;
    if (next instanceof HTMLElement) next.focus();
  };
}

/** When the focused element is removed, the focus goes back to where the panel put it. */
export function neverLoseFocus(): () => void {
  const rescue = (): void => {
    if (document.activeElement !== document.body) return;
    const dialog = [...document.querySelectorAll('dialog')].at(-1);
    const claim = standingClaims().findLast((element) => !dialog || dialog.contains(element));
    (claim ?? dialog?.querySelector<HTMLElement>('[tabindex]'))?.focus();
  };
  const observer = new MutationObserver(rescue);
  observer.observe(document.body, { childList: true, subtree: true });
  return () => observer.disconnect();
}

/** A mousedown handler for buttons that leave the focus where it is, so that typing can go on. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
