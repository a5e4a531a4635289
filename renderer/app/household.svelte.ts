import { tick } from 'svelte';
import type { Household } from '../../shared/bridge/contract';
import type { Step } from '../../shared/family/records';
import type { Player } from '../../shared/family/roster';
import type { Saves } from '../../shared/family/saves';
import type { Result } from '../../shared/result';
import { layOutEarly } from '../widgets/frames';
import { ask } from './bridge';
import { notices } from './notices.svelte';
import { start } from './start';

/** The players, and the games of whoever is playing. Every change is saved as it is made. */
class HouseholdState {
  roster = $state.raw(start.roster);
  saves = $state.raw(start.saves);

  get player(): Player {
    const player = this.roster.players.find(({ id }) => id === this.roster.currentId);
    if (!player) throw new Error('The current player is not in the family.');
    return player;
  }

  commit<Part extends keyof Saves>(part: Part, { state, finished }: Step<Saves[Part]>): void {
    if (state === this.saves[part]) return;
    this.saves = { ...this.saves, [part]: state };
    void tick().then(layOutEarly);
    const saves = { [part]: state };
    ask('saveGames', { playerId: this.roster.currentId, saves, finished }).catch(() =>
      notices.add('That move could not be saved. You can keep playing.'),
    );
  }

  change<Part extends keyof Saves>(part: Part, changes: Partial<Saves[Part]>): void {
    this.commit(part, { state: { ...this.saves[part], ...changes }, finished: [] });
  }

  adopt({ roster, saves }: Household): void {
    this.roster = roster;
    this.saves = saves;
  }

  async select(id: string): Promise<void> {
    this.adopt(await ask('selectPlayer', { id }));
  }

  async pickOrCreate(name: string): Promise<Result<unknown>> {
    return this.#adoptIfAccepted(await ask('namePlayer', { name }));
  }

  async edit(player: Player & { name: string }): Promise<Result<unknown>> {
    return this.#adoptIfAccepted(await ask('editPlayer', player));
  }

  async remove(id: string): Promise<void> {
    this.adopt(await ask('removePlayer', { id }));
  }

  #adoptIfAccepted(result: Result<Household>): Result<unknown> {
    if (result.ok) this.adopt(result.value);
    return result;
  }
}

export const household = new HouseholdState();
