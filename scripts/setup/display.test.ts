import { expect, it } from 'vitest';
import { withoutOwnSession } from './display.mjs';

it('keeps a test on X, even when it is started from a Wayland session', () => {
  const wayland = {
    PATH: '/bin',
    WAYLAND_DISPLAY: 'wayland-0',
    XDG_SESSION_TYPE: 'wayland',
    GTK_IM_MODULE: 'ibus',
  };
  expect(withoutOwnSession(wayland)).toEqual({
    PATH: '/bin',
    XDG_SESSION_TYPE: 'x11',
    GDK_BACKEND: 'x11',
  });
});
