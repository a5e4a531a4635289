import { mount } from 'svelte';
import type { Bridge } from '../shared/bridge/contract';

import { startCoach } from './board/start-coach';
import App from './shell/App.svelte';
import { GAME_VIEWS } from './shell/games';
import { followLaunches } from './shell/launches';
import { AppState } from './state/app.svelte';
import { loadFonts, loadFontsFor } from './theme/load-fonts';
import { APP } from './widgets/host';
import './theme/fonts.css';
import './theme/tokens.css';
import './theme/base.css';

declare global {
  interface Window {
    guesswork: Bridge;
  }
}

const fonts = loadFonts();
const app = await AppState.open({
  bridge: window.guesswork,
  views: GAME_VIEWS,

  random: Math.random,
  startCoach,
});
await Promise.all([followLaunches(app), fonts, loadFontsFor(app.t('home.games'))]);
mount(App, { target: document.body, context: new Map([[APP, app]]) });
