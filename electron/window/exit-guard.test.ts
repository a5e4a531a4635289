import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { accept, refuse } from '../../shared/base/result';
import { TestFolder } from '../data/test-folder';
import { ExitGuard } from './exit-guard';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function savingBackup() {
  const window = Object.assign(new EventEmitter(), {
    isOpen: true,
    webContents: { isCrashed: () => false },
    close() {
      const preventDefault = vi.fn();
      window.emit('close', { preventDefault });
      window.isOpen = preventDefault.mock.calls.length > 0;
    },
  });
  const warn = vi.fn();
  const guard = new ExitGuard(window, new TestFolder().start().disk, warn);
  let finish;
  guard.waitFor('family.json', new Promise((resolve) => (finish = resolve)));
  return { window, warn, finish };
}

test.each([
  ['closes once the backup is saved', accept('family.json'), false],
  ['stays open if the backup fails', refuse('cause.full'), true],
])('Exit waits, and %s', async (_, outcome, isOpen) => {
  const { window, warn, finish } = savingBackup();
  window.close();
  expect(window.isOpen).toBe(true);
  finish(outcome);
  await vi.advanceTimersByTimeAsync(10_000);
  expect([window.isOpen, warn.mock.calls]).toEqual([isOpen, []]);
});

test('Exit asks about a backup that is stuck, and leaves the answer to the player', async () => {
  const { window, warn, finish } = savingBackup();
  window.close();
  await vi.advanceTimersByTimeAsync(5000);
  expect(warn.mock.calls).toEqual([[['family.json']]]);
  finish(accept('family.json'));
  await vi.advanceTimersByTimeAsync(0);
  expect(window.isOpen).toBe(true);
});
