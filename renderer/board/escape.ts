import { isEscapeForPanel } from '../widgets/shortcuts';

/** One Esc closes one thing, and only a later one is for the panel's own button. */
export function closesOnEscape(close: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (!isEscapeForPanel(event)) return;
    event.preventDefault();
    close();
  };
}
