import { message, sentences, type Message } from '../../../shared/base/message';
import type { Result } from '../../../shared/base/result';
import type { PartyAction, PartyNews } from '../../../shared/games/party/apply';
import { nextWordFrom } from '../../../shared/games/party/fair-play';
import { isOver, resultMessage } from '../../../shared/games/party/match';
import { openMatch } from '../../../shared/games/party/matches';
import type { Match, PartySave } from '../../../shared/games/party/state';
import { wordMessage } from '../../../shared/words/word-news';
import { wordOutcome, type Move, type WordPlay } from '../../../shared/words/word-play';
import { soundOf } from '../../play/move-sound';
import { AppState } from '../../state/app.svelte';
import { Pause } from '../../widgets/pause.svelte';

export function nameAt({ seats }: Match, seat: number | null): string {
  return seats[seat ?? 0]?.name ?? '';
}

/** Whose turn it is, or how the match ended. There is none between words. */
export function headline(match: Match): Message | undefined {
  if (isOver(match)) return resultMessage(match);
  const isPlaying = match.word && wordOutcome(match.word) === 'playing';
  return isPlaying ? message('party.turn', { name: nameAt(match, match.turn) }) : undefined;
}

/** Sends a match's actions, and remembers the last move so that it can be announced. */
export class PartyController {
  readonly pause = new Pause();
  #news = $state.raw<PartyNews>();

  constructor(private readonly app: AppState) {}

  get save(): PartySave {
    return this.app.household.saveOf('party');
  }

  get lastMove(): Move | undefined {
    const move = this.#news?.move;
    return move?.word.drawn === openMatch(this.save)?.word?.drawn ? move : undefined;
  }

  status(match: Match, word: WordPlay): Message {
    const award = this.lastMove && this.#news?.award;
    const points = award
      ? message('party.points', { points: award.points, name: nameAt(match, award.seat) })
      : undefined;
    return sentences(wordMessage(word, this.lastMove), points, headline(match));
  }

  play(action: PartyAction): Result<unknown> {
    const step = this.app.household.submit('party', action);
    const news = step.ok ? step.value.news : undefined;
    if (news) {
      this.#news = news;
      this.app.sound.play(soundOf(news.move));
      if (wordOutcome(news.move.word) !== 'playing') this.pause.start();
    }
    return step;
  }

  /** Draws the next word, or leaves the match waiting for its setter. */
  async nextWord(match: Match): Promise<void> {
    const choices = nextWordFrom(match, this.app.wordsFor('party'));
    if (choices.length === 0) return void this.play({ type: 'nextWord' });
    const next = await this.app.drawWord(...choices);
    if (next) this.play({ type: 'deal', matchId: match.id, drawn: next.drawn });
  }
}
