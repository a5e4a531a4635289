import { ask } from './bridge';
// Has to be listening first: starting is what releases the notices held since launch.
import './notices.svelte';

export const start = await ask('start');
