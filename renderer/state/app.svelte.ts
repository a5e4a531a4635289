import { getContext } from 'svelte';
import type { Bridge, Start } from '../../shared/bridge/contract';
import type { LaunchNews } from '../../shared/bridge/launch';
import type { Coach } from '../../shared/coach/coach';
import type { GameId, Screen, WordGameId } from '../../shared/family/games';

import type { Translator } from '../../shared/messages/translator';
import type { Random } from '../../shared/base/random';
import type { Settings } from '../../shared/family/settings';
import type { Theme } from '../../shared/players/theme';
import type { Alphabet } from '../../shared/words/alphabet';
import { usualList } from '../../shared/words/built-in';
import { wholeList, type WordChoice } from '../../shared/words/types';
import { APP, type WidgetHost } from '../widgets/host';
import { Dialogs } from './dialogs.svelte';
import type { GameViews } from './game-view';
import { CurrentHousehold } from './household.svelte';
import { CurrentLanguage } from './language.svelte';
import { ListImport } from './list-import.svelte';
import { Loader } from './loader';
import { Navigation } from './navigation.svelte';
import { Notices } from './notices.svelte';
import { CurrentSettings } from './settings.svelte';
import { Sound } from './sound.svelte';
import { Speech } from './speech.svelte';
import { SystemTheme } from './system-theme';
import { KnownLists, type NextWord } from './word-lists.svelte';

export type Ask = Bridge['ask'];

/** What only the running app can supply. A test gives its own. */
export interface Surroundings {
  bridge: Bridge;
  views: GameViews;
  random: Random;
  startCoach(): Coach;
}

/** All that the window knows. It is built once, and components get it from `useApp`. */
export class AppState implements WidgetHost {
  readonly t: Translator;
  readonly views: GameViews;
  readonly on: Bridge['on'];
  readonly platform: string;
  readonly systemPaper: Start['systemPaper'];
  readonly random: Random;
  readonly dialogs = new Dialogs();
  readonly loader: Loader;
  readonly navigation: Navigation;
  readonly household: CurrentHousehold;
  readonly settings: CurrentSettings;
  readonly language: CurrentLanguage;
  readonly sound: Sound;
  readonly speech: Speech;
  readonly lists: KnownLists;
  readonly listImport: ListImport;
  /** What the command line asked for. */
  readonly firstLaunches: LaunchNews[];
  /** While a word is being guessed, the letters that it can take. */
  alphabetInPlay: Alphabet | null = null;
  readonly #systemTheme = new SystemTheme();
  #coach: Coach | undefined;

  private constructor(
    private readonly surroundings: Surroundings,
    readonly ask: Ask,
    readonly notices: Notices,
    start: Start,
  ) {
    this.views = surroundings.views;
    this.on = surroundings.bridge.on;
    this.platform = start.platform;
    this.systemPaper = start.systemPaper;
    this.firstLaunches = start.launches;
    this.random = surroundings.random;
    this.loader = new Loader(notices);
    this.navigation = new Navigation(ask, this.loader, this.views, start.run);
    this.household = new CurrentHousehold(ask, start, surroundings.random);
    this.settings = new CurrentSettings(ask, start.settings);
    this.language = new CurrentLanguage(ask, start, this.settings, this.household, this.navigation);
    this.t = this.language.t;
    this.sound = new Sound(this.settings, this.navigation);
    this.speech = new Speech(ask, this.settings);
    this.lists = new KnownLists(ask, this.household, this.navigation);
    this.listImport = new ListImport(ask, this.on, this.lists, notices);
  }

  static async open(surroundings: Surroundings): Promise<AppState> {
    const { bridge } = surroundings;
    // Has to be listening first: starting is what releases the notices held since launch.
    const notices = new Notices(bridge.on);
    const ask: Ask = (name, ...request) =>
      bridge.ask(name, ...request).catch<never>((error: unknown) => {
        notices.fail(name, error);
        throw error;
      });
    return new AppState(surroundings, ask, notices, await ask('start'));
  }

  get keyboardLayout(): Settings['keyboard'] {
    return this.settings.stored.keyboard;
  }

  get theme(): Theme {
    return this.household.player.theme ?? this.#systemTheme.current;
  }

  /** It starts when it is first asked. */
  get coach(): Coach {
    return (this.#coach ??= this.surroundings.startCoach());
  }

  /** What stands for a game with this player: for `--game`, and for its key among the picture cards. */
  behindCard(game: GameId): GameId {
    return game === 'children' && this.household.player.level === 'early' ? 'first-words' : game;
  }

  accentOf(screen: Screen): string {
    const { theme } = this;
    if (screen === 'home' || theme === 'contrast') return 'var(--home)';
    return this.views[screen].accent[theme === '1994' ? theme : 'usual'];
  }

  /** The words that the player chose for a game, or else their language's. */
  wordsFor(game: WordGameId): WordChoice {
    const isForChildren = game === 'children' || game === 'spelling';
    const usual = usualList(isForChildren ? 'children' : 'hangman', this.t.locale);
    return this.household.saveOf(game).choice ?? wholeList(usual);
  }

  /** The player's next word. If none of the choices can give one, they are offered another list. */
  async drawWord(...choices: WordChoice[]): Promise<NextWord | undefined> {
    return this.listImport.valueOrOffer(await this.lists.draw(choices));
  }
}

export function useApp(): AppState {
  return getContext(APP);
}
