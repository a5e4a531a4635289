// First, so that the font loads while the rest waits for the main process.
import { loadTileFont, textFontLoaded } from './theme/load-fonts';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { followLaunches } from './app/launches';
import './theme/fonts.css';
import './theme/tokens.css';
import './theme/base.css';
import { onceShown } from './widgets/frames';

await Promise.all([followLaunches(), textFontLoaded]);
mount(App, { target: document.body });
onceShown(loadTileFont);
