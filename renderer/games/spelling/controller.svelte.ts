import { message } from '../../../shared/base/message';
import type { Result } from '../../../shared/base/result';
import type { SpellingAction } from '../../../shared/games/spelling/apply';
import { currentLists, sectionOf } from '../../../shared/games/spelling/lists';
import { choicesIn, type Background } from '../../../shared/games/spelling/opening';
import { rungsOf } from '../../../shared/games/spelling/placing';
import type { Mode, SpellingSave, Word } from '../../../shared/games/spelling/state';
import { spellingsOf } from '../../../shared/words/marking';
import {
  idOf,
  writtenOf,
  type ChosenList,
  type DrawnWord,
  type WordChoice,
} from '../../../shared/words/types';
import type { AppState } from '../../state/app.svelte';
import { today } from '../../state/calendar';
import type { StepOf } from '../../state/household.svelte';
import type { Spoken } from '../../state/speech.svelte';

export type View = Mode | 'hangman' | 'new-words';

export interface Fetching extends Background {
  save: SpellingSave;
  /** The list on the page, or why it cannot be read. */
  shown: Result<ChosenList> | undefined;
}

/** A player's history, with the lists that they have had or else these. */
export async function fetchBackground(
  { ask, household }: AppState,
  playerId: string,
  wanted?: WordChoice[],
): Promise<Fetching> {
  const { save, records } = await household.gameOf(playerId, 'spelling');
  const choices = wanted ?? choicesIn(save);
  const read = await Promise.all(choices.map((choice) => ask('chosenWords', choice)));
  const lists = choices.flatMap((choice, place) =>
    read[place]?.ok ? { choice, chosen: read[place].value } : [],
  );
  return { save, records, lists, shown: read[0], day: today() };
}

export function drawnWords({ entries, alphabet, list }: ChosenList): DrawnWord[] {
  return entries.map((entry) => ({ entry, alphabet, list }));
}

export function spokenWord({ entry, language, listId }: Word): Spoken {
  return { text: spellingsOf(writtenOf(entry))[0], language, listId, wordId: idOf(entry) };
}

/** Turns what the current player asks for into actions. */
export class SpellingController {
  constructor(private readonly app: AppState) {}

  get save(): SpellingSave {
    return this.app.household.saveOf('spelling');
  }

  play(action: SpellingAction): StepOf<'spelling'> {
    return this.app.household.play('spelling', action);
  }

  show(view: View | null): void {
    const { navigation } = this.app;
    if (navigation.screen === 'spelling') navigation.change({ view });
  }

  /** From the form for new words, which may have been opened to add a list. */
  backToList(): void {
    const [first] = currentLists(this.save);
    if (first) this.play({ type: 'showList', choice: first.choice });
    this.show(null);
  }

  async open(mode: Mode, choices?: WordChoice[]): Promise<void> {
    const { household } = this.app;
    const fetched = await household.ifSamePlayer(
      fetchBackground(this.app, household.player.id, choices),
    );
    if (!fetched) return;
    const { lists, records, day } = fetched;
    this.show(this.play({ type: 'open', mode, lists, records, day }).problem ? null : mode);
  }

  findPlace(courseId: string, sections: string[]): Promise<void> {
    return this.open(
      'placing',
      rungsOf(sections).map((section) => sectionOf(courseId, section)),
    );
  }

  /** Goes to the list that the check has found, and says so. */
  showPlace(): void {
    this.show(null);
    const [section = ''] = this.save.choice?.categories ?? [];
    this.app.notices.news = message('spelling.course.placed', { section });
  }

  openHangman(chosen: ChosenList): void {
    if (!this.play({ type: 'deal', words: drawnWords(chosen) }).problem) this.show('hangman');
  }

  end(mode: Mode | 'hangman'): void {
    this.show(null);
    this.play({ type: 'end', mode });
  }
}
