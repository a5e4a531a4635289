// One gesture acts once. Children double-click everything and lean on keys, and the rest of the
// gesture would land on whatever its beginning has brought up.

/** A click this long after the last one that counted is meant, however the system numbers it. */
const LONGEST_GESTURE_MS = 1000;
const MOVING_KEYS = /^(Arrow|Page|Tab$|Home$|End$)/;
/** A click this near the last one has not been aimed afresh. */
const SAME_SPOT_PX = 24;
const TEXT_FIELDS = 'textarea, input.field';
const REPEATING = `[data-repeats], ${TEXT_FIELDS}`;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function closest({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

/** Has to come before any other listener. Gives a function that stops it. */
export function actOncePerGesture(): () => void {
  let began = { at: 0, on: null as Element | null };
  let isStray = false;
  /** Where the last click that counted was, for as long as the pointer stays there. */
  let spot: { x: number; y: number; on: Element | null } | undefined;
  let keyWentDownIn: Element | null = null;

  const onMouseMove = ({ clientX, clientY }: MouseEvent): void => {
    if (spot && Math.hypot(clientX - spot.x, clientY - spot.y) > SAME_SPOT_PX) spot = undefined;
  };
  const onMouseDown = (event: MouseEvent): void => {
    onMouseMove(event);
    const on = closest(event, REPEATING);
    const isLate = event.detail > 2 && event.timeStamp - began.at > LONGEST_GESTURE_MS;
    // However slow a second click is, it never reaches a grave choice that came up under it.
    const grave = closest(event, '[data-grave]');
    const isUnaimed = grave !== null && spot !== undefined && spot.on !== grave;
    isStray = isUnaimed || (event.detail > 1 && !isLate && (on === null || on !== began.on));
    if (isStray) return swallow(event);
    began = { at: event.timeStamp, on };
    spot = { x: event.clientX, y: event.clientY, on: grave };
  };
  const onClick = (event: MouseEvent): void => {
    // A click that a key or the code makes has no count.
    if (isStray && event.detail > 0) swallow(event);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const field = closest(event, TEXT_FIELDS);
    if (!event.repeat) keyWentDownIn = field;
    const isEditing = field !== null && field === keyWentDownIn && event.key !== 'Enter';
    const isCommand = /^(F\d+|Escape)$/.test(event.key);
    if (event.repeat && !MOVING_KEYS.test(event.key) && (!isEditing || isCommand)) swallow(event);
  };

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  window.addEventListener('mousemove', onMouseMove, options);
  window.addEventListener('mousedown', onMouseDown, options);
  window.addEventListener('click', onClick, options);
  window.addEventListener('keydown', onKeyDown, options);
  return () => listening.abort();
}
