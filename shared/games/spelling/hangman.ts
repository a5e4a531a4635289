// The week's words as Hangman, each once.
import { saved, type Step } from '../../base/game';
import { pick, randomId, type Random } from '../../base/random';
import { idOf, writtenOf, type DrawnWord } from '../../words/types';
import { beginWord, guessLetter, wordOutcome, type Move } from '../../words/word-play';
import type { HangmanRound, SpellingRecord, SpellingSave } from './state';

export type HangmanAction =
  /** Plays one of these words that has not been played, once the last one is over. After the last, it starts again. */
  { type: 'deal'; words: DrawnWord[] } | { type: 'guess'; key: string } | { type: 'showClue' };

type HangmanStep = Step<SpellingSave, SpellingRecord, Move>;

export function wordsLeft(round: HangmanRound | null, words: readonly DrawnWord[]): DrawnWord[] {
  return words.filter(({ entry }) => !round?.played.includes(idOf(entry)));
}

function deal(
  before: HangmanRound | null,
  words: DrawnWord[],
  random: Random,
): HangmanRound | null {
  const round = wordsLeft(before, words).length > 0 ? before : null;
  const left = wordsLeft(round, words);
  const inPlay = round && wordOutcome(round.word) === 'playing' && idOf(round.word.drawn.entry);
  if (left.length === 0 || left.some(({ entry }) => idOf(entry) === inPlay)) return round;
  return {
    id: randomId(random),
    played: [],
    solved: 0,
    ...round,
    word: beginWord(pick(left, random)),
  };
}

export function playHangman(
  save: SpellingSave,
  action: HangmanAction,
  random: Random,
): HangmanStep {
  const round = save.hangman;
  if (action.type === 'deal') return saved({ ...save, hangman: deal(round, action.words, random) });
  if (!round) return saved(save);
  if (action.type === 'showClue')
    return saved({ ...save, hangman: { ...round, word: { ...round.word, clueShown: true } } });
  const move = guessLetter(round.word, action.key, true);
  if (!move) return saved(save);
  const [outcome, { entry, list }] = [wordOutcome(move.word), move.word.drawn];
  if (outcome === 'playing')
    return { ...saved({ ...save, hangman: { ...round, word: move.word } }), news: move };
  const [wasRight, played] = [outcome === 'won', [...round.played, idOf(entry)]];
  const id = `${round.id}-${played.length}`;
  return {
    save: {
      ...save,
      hangman: { ...round, word: move.word, played, solved: round.solved + Number(wasRight) },
    },
    finished: [
      {
        kind: 'spelling',
        game: 'spelling',
        mode: 'hangman',
        id,
        listId: list.id ?? 'none',
        wordId: idOf(entry),
        word: writtenOf(entry),
        ...(wasRight && entry.picture && { picture: entry.picture }),
        wasRight,
      },
    ],
    news: move,
  };
}
