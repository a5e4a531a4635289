import { spawnSync } from 'node:child_process';
import { expect } from '@playwright/test';

export const xdotool = (...args: string[]) =>
  spawnSync('xdotool', args, { encoding: 'utf8' }).stdout.trim();
export const activeWindow = () => xdotool('getactivewindow', 'getwindowname');
export const expectActive = (name: string) => expect.poll(activeWindow).toBe(name);
