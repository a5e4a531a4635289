import type { ListSummary } from '../../shared/words/types';
import { ask } from '../app/bridge';

/** The word lists as last fetched. Nothing is read until a panel asks. */
class LibraryState {
  lists = $state.raw<ListSummary[]>();

  async refresh(): Promise<void> {
    this.lists = await ask('lists');
  }

  find(id: string): ListSummary | undefined {
    return this.lists?.find((list) => list.id === id);
  }
}

export const library = new LibraryState();
