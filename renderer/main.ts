// First, so that the theme comes before every component's styles, whenever those are loaded.
import './theme/fonts.css';
import './theme/tokens.css';
import './theme/base.css';
import { mount } from 'svelte';
import type { Bridge } from '../shared/bridge/contract';
import { aboutLocale } from '../shared/languages/locales';
import { startCoach } from './board/start-coach';
import App from './shell/App.svelte';
import * as views from './shell/games';
import { followLaunches } from './shell/launches';
import { AppState } from './state/app.svelte';
import { loadFonts, loadOwnFont } from './theme/load-fonts';
import { APP } from './widgets/host';

declare global {
  interface Window {
    guesswork: Bridge;
  }
}

async function start(): Promise<void> {
  const fonts = loadFonts();
  const app = await AppState.open({
    bridge: window.guesswork,
    views,
    random: Math.random,
    startCoach,
  });
  await Promise.all([
    followLaunches(app),
    fonts,
    loadOwnFont(aboutLocale(app.t.locale).font, app.t('home.games')),
  ]);
  mount(App, { target: document.body, context: new Map([[APP, app]]) });
}

// Not awaited: a room imports from this file's bundle, and would wait for it for ever.
void start();
