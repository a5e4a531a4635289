// One gesture acts once. Children double-click everything and lean on keys, and the rest of the
// gesture would land on whatever its beginning has brought up.

import { shortcutKey } from '../../shared/controls/keys';

/** A click or a key this long after the last one that counted is meant, however the system numbers it. */
const LONGEST_GESTURE_MS = 1000;
/** Before a grave choice the wait is longer: no double click is this slow. */
const SLOWEST_GESTURE_MS = 3000;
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
  /** The last key that counted, and whether it brought up a word to guess or a secret to type. */
  let pressed = { key: '', at: 0, isBeforeLetters: false };

  const onMouseMove = ({ clientX, clientY }: MouseEvent): void => {
    if (spot && Math.hypot(clientX - spot.x, clientY - spot.y) > SAME_SPOT_PX) spot = undefined;
  };
  const onMouseDown = (event: MouseEvent): void => {
    onMouseMove(event);
    const on = closest(event, REPEATING);
    const waited = event.timeStamp - began.at;
    const isLate = event.detail > 2 && waited > LONGEST_GESTURE_MS;
    // A second click too slow for the system to count never reaches a grave choice that came up under it.
    const grave = closest(event, '[data-grave]');
    const isUnaimed =
      grave !== null && spot !== undefined && spot.on !== grave && waited < SLOWEST_GESTURE_MS;
    isStray = isUnaimed || (event.detail > 1 && !isLate && (on === null || on !== began.on));
    if (isStray) return swallow(event);
    began = { at: event.timeStamp, on };
    // A key that follows a click is no echo of one before it.
    pressed.isBeforeLetters = false;
    spot = { x: event.clientX, y: event.clientY, on: grave };
  };
  const onClick = (event: MouseEvent): void => {
    // A click that a key or the code makes has no count.
    if (isStray && event.detail > 0) return swallow(event);
    const key = closest(event, '[data-before-letters]')?.getAttribute('aria-keyshortcuts');
    if (event.detail === 0 && key === pressed.key) pressed.isBeforeLetters = true;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [key, at] = [shortcutKey(event), event.timeStamp];
    // The second of two presses would cost a miss, or hide in a masked field.
    const isEcho =
      pressed.isBeforeLetters && key === pressed.key && at - pressed.at < LONGEST_GESTURE_MS;
    if (isEcho) return swallow(event);
    const field = closest(event, TEXT_FIELDS);
    if (!event.repeat) [keyWentDownIn, pressed] = [field, { key, at, isBeforeLetters: false }];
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
