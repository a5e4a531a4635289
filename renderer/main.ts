// First, so that the font loads while the rest waits for the main process.
import { textFontLoaded } from './theme/text-font';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { followLaunches } from './app/launches';
import './theme/fonts.css';
import './theme/tokens.css';
import './theme/base.css';

await Promise.all([followLaunches(), textFontLoaded]);
mount(App, { target: document.body });
