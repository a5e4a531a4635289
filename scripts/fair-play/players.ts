// A plausible player of each level. These are judgements, not measurements of people. To move a
// figure, change the game and leave them alone.
import { pick, type Random } from '../../shared/base/random';
import type { PartyAction } from '../../shared/games/party/apply';
import { keysOnOffer, mayTryWholeWord } from '../../shared/games/party/fair-play';
import { fitsAll, numbersIn } from '../../shared/games/party/offers';
import type { Match, NumberPlay } from '../../shared/games/party/state';
import type { Row } from '../../shared/numbers/score';
import { LEVELS, type Level } from '../../shared/players/roster';
import { builtInList } from '../../shared/words/built-in';
import { isShown, tilesIn, type WordPlay } from '../../shared/words/word-play';

/** Each is a chance, from 0 to 1. */
export interface Skills {
  knowsChildrensWord: number;
  knowsGrownUpWord: number;
  /** Of seeing a known word in its tiles, times the share of them that show. */
  reads: number;
  /** Of getting a letter right, or the whole word, once they know which word it is. */
  spells: number;
  /** Of trying the whole word then, if they may. */
  dares: number;
  /** Of trying a common letter, and not just any, while they do not know. */
  favoursCommonLetters: number;
  /** Of taking any one earlier answer into account, at a number. */
  heedsAnswer: number;
}

const SKILLS: Record<Level, Skills> = {
  early: {
    knowsChildrensWord: 0.8,
    knowsGrownUpWord: 0.1,
    reads: 0.2,
    spells: 0.5,
    dares: 0.05,
    favoursCommonLetters: 0.1,
    heedsAnswer: 0.2,
  },
  reader: {
    knowsChildrensWord: 0.95,
    knowsGrownUpWord: 0.5,
    reads: 0.6,
    spells: 0.8,
    dares: 0.7,
    favoursCommonLetters: 0.5,
    heedsAnswer: 0.6,
  },
  grownUp: {
    knowsChildrensWord: 0.99,
    knowsGrownUpWord: 0.95,
    reads: 0.9,
    spells: 0.97,
    dares: 0.9,
    favoursCommonLetters: 0.9,
    heedsAnswer: 0.85,
  },
};

const NAMES_PICTURE = 0.85;
const COMMONEST_FIRST = [...'EARIOTNSLCUDPMHGBFYWKVXZJQ'];

/** The same player with three times the odds of everything. */
function sharper(skills: Skills): Skills {
  const chances = Object.entries(skills).map(([name, p]) => [name, (3 * p) / (1 + 2 * p)]);
  return Object.fromEntries(chances);
}

export interface Entrant {
  level: Level;
  skills: Skills;
}

export const ONE_OF_EACH: Entrant[] = LEVELS.map((level) => ({ level, skills: SKILLS[level] }));

export function withSharperTwin(level: Level): Entrant[] {
  return [...ONE_OF_EACH, { level, skills: sharper(SKILLS[level]) }];
}

/** One player's thoughts about one word or number. */
export class Mind {
  #knowsWord: boolean | undefined;
  #seesWord = false;

  constructor(
    private readonly skills: Skills,
    private readonly random: Random,
  ) {}

  atWord(match: Match, word: WordPlay, hasSeenPicture: boolean): PartyAction {
    const { skills, random } = this;
    const tiles = tilesIn(word.drawn).filter(({ key }) => key !== null);
    const hidden = tiles.filter((tile) => !isShown(tile, word)).flatMap(({ key }) => key ?? []);
    const isChildrens = builtInList(word.drawn.list.id)?.edition === 'children';
    this.#knowsWord ??= this.#does(isChildrens ? 'knowsChildrensWord' : 'knowsGrownUpWord');
    const chance = hasSeenPicture
      ? NAMES_PICTURE
      : skills.reads * (1 - hidden.length / tiles.length);
    this.#seesWord ||= this.#knowsWord && random() < chance;

    if (this.#seesWord && mayTryWholeWord(match) && this.#does('dares')) {
      return { type: 'guessWord', typed: this.#does('spells') ? word.drawn.entry.word : 'x' };
    }
    if (this.#seesWord && this.#does('spells')) return { type: 'guess', key: pick(hidden, random) };
    const [offered, spent] = [keysOnOffer(match), [...word.found, ...word.missed]];
    const open = COMMONEST_FIRST.filter((key) => offered.includes(key) && !spent.includes(key));
    const keys = this.#does('favoursCommonLetters') ? open.slice(0, 3) : open;
    return { type: 'guess', key: pick(keys, random) };
  }

  /** `shown` is the row that their last guess was handed back for. */
  atNumber(
    match: Match,
    { offered, guesses }: NumberPlay,
    rows: Row[],
    shown?: number,
  ): PartyAction {
    const heeded = rows.filter((_, row) => row === shown || this.#does('heedsAnswer'));
    const numbers = offered.length > 0 ? offered : numbersIn(match.numberGame);
    for (;;) {
      const typed = pick(numbers, this.random);
      if (!guesses.includes(typed) && fitsAll(heeded, typed)) return { type: 'guessNumber', typed };
    }
  }

  #does(skill: keyof Skills): boolean {
    return this.random() < this.skills[skill];
  }
}
