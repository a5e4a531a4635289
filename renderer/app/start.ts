import { ask } from './bridge';
// Has to be listening first: starting is what releases the notices held since launch.
import './notices.svelte';

export const [start, firstLaunches] = await Promise.all([ask('start'), ask('takeLaunches')]);
