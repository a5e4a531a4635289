import { mount } from 'svelte';
import App from './app/App.svelte';
import { followLaunches } from './app/launches';
import './theme/fonts.css';
import './theme/tokens.css';
import './theme/base.css';

await followLaunches();
mount(App, { target: document.body });
