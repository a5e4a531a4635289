import type { Message } from '../../../shared/base/message';
import type { Result } from '../../../shared/base/result';
import type { PartyAction, PartyNews } from '../../../shared/games/party/apply';
import { drawUnplayed, nextWordFrom } from '../../../shared/games/party/drawing';
import { outcomeOf } from '../../../shared/games/party/match';
import { openMatch } from '../../../shared/games/party/matches';
import { statusOf } from '../../../shared/games/party/news';
import type { Match, PartySave } from '../../../shared/games/party/state';
import type { Wording } from '../../../shared/numbers/answers';
import type { Move } from '../../../shared/words/word-play';
import { soundOf } from '../../play/move-sound';
import { AppState } from '../../state/app.svelte';
import type { SoundId } from '../../state/tunes';
import { Pause } from '../../widgets/pause.svelte';

function soundFor(news: PartyNews, match: Match): SoundId {
  if (news.kind === 'word') return soundOf(news.move);
  if (news.kind === 'handedBack') return 'refused';
  const outcome = outcomeOf(match) ?? 'playing';
  if (outcome !== 'playing') return outcome;
  return news.mismatch ? 'guess' : 'hit';
}

/** Sends a match's actions, and remembers the last move so that it can be announced. */
export class PartyController {
  readonly pause = new Pause();
  #latest = $state.raw<{ news: PartyNews; place: number }>();
  #refusedKey = $state.raw<Message>();

  constructor(private readonly app: AppState) {}

  get save(): PartySave {
    return this.app.household.saveOf('party');
  }

  get news(): PartyNews | undefined {
    return this.#latest?.place === openMatch(this.save)?.place ? this.#latest?.news : undefined;
  }

  get lastMove(): Move | undefined {
    return this.news?.kind === 'word' ? this.news.move : undefined;
  }

  /** Pico and Fermi mean what they do in this player's own Bagels. */
  wording({ numberGame: game }: Match): Wording {
    return { game, swapWords: this.app.household.saveOf('bagels').options.swapWords };
  }

  status(match: Match): Message {
    return this.#refusedKey ?? statusOf(match, this.news, this.wording(match));
  }

  play(action: PartyAction): Result<unknown> {
    const step = this.app.household.submit('party', action);
    const [news, match] = [step.ok ? step.value.news : undefined, openMatch(this.save)];
    // A letter has no form of its own to show a problem in.
    this.#refusedKey = !step.ok && action.type === 'guess' ? step.problem : undefined;
    if (this.#refusedKey) this.app.sound.play('refused');
    if (news && match) {
      this.#latest = { news, place: match.place };
      this.app.sound.play(soundFor(news, match));
      // A second Enter must not pick for the Early reader whose turn comes next.
      if (outcomeOf(match) !== 'playing' || match.number?.offered.length) this.pause.start();
    }
    return step;
  }

  /** Draws the next word or number, or leaves the match waiting for its setter. */
  async moveOn(match: Match): Promise<void> {
    const choices = nextWordFrom(match, this.app.wordsFor('party'));
    if (choices.length === 0) return void this.play({ type: 'moveOn' });
    const drawn = await drawUnplayed(match, choices, (from) => this.app.drawWord(...from));
    if (drawn) this.play({ type: 'deal', matchId: match.id, drawn });
  }
}
