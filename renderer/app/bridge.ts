import type { Bridge } from '../../shared/bridge/contract';

declare global {
  interface Window {
    guesswork: Bridge;
  }
}

export const { ask, on } = window.guesswork;
