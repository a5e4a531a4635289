import { message } from '../../../shared/base/message';
import { winsSummary } from '../../family/wins';

export { default as Details } from '../../family/GameProgress.svelte';

export const summary = winsSummary((totals) => message('party.summary', totals));
