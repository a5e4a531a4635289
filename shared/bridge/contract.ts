import * as v from 'valibot';
import type { Attempt } from '../base/game';
import type { Message, Showable } from '../base/message';
import type { Result } from '../base/result';
import { IdSchema, TextSchema } from '../base/schemas';
import type { CommandId } from '../controls/commands';
import { GAME_IDS, WORD_GAME_IDS, type GameId, type SaveOf } from '../family/games';
import type { MissedWord } from '../family/missed-words';
import type { GameProgress } from '../family/progress';
import { FinishedSchema, type Played } from '../family/records';
import { ChangedSavesSchema, type Saves } from '../family/saves';
import type { SkillSoFar } from '../family/skill';
import { PAGE_SIZES, SettingsSchema, type PageSize, type Settings } from '../family/settings';
import type { TopTen } from '../games/hangman/top-ten';
import { LOCALES, LocaleSchema, type Locale } from '../languages/locales';
import type { Phrasebook } from '../messages/translator';
import { NUMBER_GAME_IDS } from '../numbers/rules';
import { AvatarSchema, LevelSchema, type Roster } from '../players/roster';
import { ThemeSchema } from '../players/theme';
import { CorrectionsSchema, MADE } from '../reader/corrections';
import type { Preview } from '../reader/preview';
import type { AlbumPage } from '../words/album';
import { EDITIONS } from '../words/editions';
import type { Change } from '../words/edits';
import { MAX_RECORDING_BYTES } from '../words/recordings';
import {
  WordIdSchema,
  LanguageSchema,
  ListIdSchema,
  WordChoiceSchema,
  WordOrderSchema,
} from '../words/schemas';
import type {
  ChosenList,
  Draft,
  DrawnWord,
  ListSummary,
  RemovedList,
  WordOrder,
} from '../words/types';
import type { LaunchNews } from './launch';

/** What holds for this run only. The main process keeps it, so that it outlives a crashed window. */
const RunSchema = v.strictObject({
  screen: v.picklist(['home', ...GAME_IDS]),
  /** Which of the game's own views is open. Null is the one that it opens on. */
  view: v.nullable(IdSchema),
  locale: LocaleSchema,
  quiet: v.boolean(),
  unique: v.boolean(),
});

/** `unique` is null where it does not apply. */
const MenuStateSchema = v.strictObject({ sound: v.boolean(), unique: v.nullable(v.boolean()) });

const RecordedWordSchema = v.strictObject({ listId: ListIdSchema, wordId: WordIdSchema });

const Nothing = v.undefined();
const OfEdition = v.strictObject({ edition: v.picklist(EDITIONS) });
const OfPlayer = v.strictObject({ id: IdSchema });
const OfGame = v.strictObject({ playerId: IdSchema, game: v.picklist(GAME_IDS) });
/** Whether a guest's stickers and games go with a name. Absent until the player has been asked. */
const takesGuestsGames = v.optional(v.boolean());
const OfList = v.strictObject({ id: ListIdSchema });

/** Everything the window may ask, and the only shape in which it may ask it. */
export const REQUESTS = {
  start: Nothing,
  takeLaunches: Nothing,
  reportRun: RunSchema,
  updateMenu: MenuStateSchema,
  speakIn: v.picklist(LOCALES),
  toggleFullScreen: Nothing,
  quit: Nothing,
  quitUnsaved: Nothing,
  print: v.strictObject({ pageSize: v.picklist(PAGE_SIZES) }),
  savePdf: v.strictObject({ name: TextSchema, pageSize: v.picklist(PAGE_SIZES) }),

  saveSettings: SettingsSchema,
  saveGames: v.strictObject({
    playerId: IdSchema,
    saves: ChangedSavesSchema,
    finished: v.array(FinishedSchema),
    isDraft: v.optional(v.boolean()),
  }),
  selectPlayer: OfPlayer,
  addPlayer: v.strictObject({ name: TextSchema, takesGuestsGames }),
  pickOrAddPlayer: v.strictObject({ name: TextSchema, takesGuestsGames }),
  editPlayer: v.strictObject({
    id: IdSchema,
    name: TextSchema,
    avatar: AvatarSchema,
    level: LevelSchema,
    locale: LocaleSchema,
    theme: ThemeSchema,
    takesGuestsGames,
  }),
  removePlayer: OfPlayer,
  bringBackPlayer: OfPlayer,
  erasePlayer: OfPlayer,
  progress: OfGame,
  skill: OfGame,
  gameOf: OfGame,

  album: v.strictObject({ playerId: IdSchema }),
  /** For a player other than the one whose games the window holds. */
  giveWords: v.strictObject({
    playerId: IdSchema,
    game: v.picklist(WORD_GAME_IDS),
    choice: WordChoiceSchema,
  }),
  wordsToPractise: OfEdition,
  puzzleResults: v.strictObject({ game: v.picklist(NUMBER_GAME_IDS), code: TextSchema }),
  topTen: OfEdition,
  eraseTopTen: OfEdition,
  undoEraseTopTen: OfEdition,

  allowMicrophone: v.boolean(),
  isRecorded: RecordedWordSchema,
  recording: RecordedWordSchema,
  saveRecording: v.strictObject({
    word: RecordedWordSchema,
    sound: v.pipe(v.instance(Uint8Array), v.minLength(1), v.maxLength(MAX_RECORDING_BYTES)),
  }),
  eraseRecording: RecordedWordSchema,

  exportBackup: Nothing,
  inspectBackup: Nothing,
  restoreBackup: Nothing,
  cancelRestore: Nothing,

  /** The family's lists, and the built-in ones of that language or else of the one in use. */
  lists: LocaleSchema,
  listSummary: OfList,
  countWords: WordChoiceSchema,
  chosenWords: WordChoiceSchema,
  childrensSteps: Nothing,
  drawWord: v.strictObject({
    choice: WordChoiceSchema,
    order: v.optional(WordOrderSchema),
    avoid: v.optional(TextSchema),
  }),
  openList: v.variant('from', [
    v.strictObject({ from: v.picklist(['dialog', 'launch']) }),
    v.strictObject({ from: v.literal('drop'), name: TextSchema, bytes: v.instance(Uint8Array) }),
    v.strictObject({ from: v.literal('paste'), name: TextSchema, text: v.string() }),
  ]),
  listLanguages: Nothing,
  rereadList: v.strictObject({
    corrections: CorrectionsSchema,
    made: v.optional(v.picklist(MADE)),
  }),
  cancelList: Nothing,
  keepList: v.strictObject({
    name: v.optional(TextSchema),
    language: v.optional(LanguageSchema),
    replaces: v.optional(v.boolean()),
    corrected: v.optional(v.array(WordIdSchema)),
  }),
  listUsers: OfList,
  listText: OfList,
  saveList: v.strictObject({
    id: ListIdSchema,
    name: TextSchema,
    text: v.string(),
    /** The parent's answer: the ids of the changed words that are corrections. */
    corrected: v.optional(v.array(WordIdSchema)),
  }),
  setListCapitals: v.strictObject({ id: ListIdSchema, count: v.boolean() }),
  renameList: v.strictObject({ id: ListIdSchema, name: TextSchema }),
  copyList: OfList,
  removeList: OfList,
  restoreList: OfList,
  eraseList: OfList,
  setSeparateAccents: v.strictObject({ id: ListIdSchema, on: v.boolean() }),
  setListLanguage: v.strictObject({ id: ListIdSchema, language: LanguageSchema }),
  exportList: OfList,
  handOutList: v.strictObject({ choice: WordChoiceSchema, name: TextSchema }),
  removedLists: Nothing,
  listDraft: OfList,
  saveListDraft: v.strictObject({
    id: ListIdSchema,
    draft: v.nullable(v.strictObject({ name: TextSchema, text: v.string() })),
  }),
};

export type Run = v.InferOutput<typeof RunSchema>;
export type RecordedWord = v.InferOutput<typeof RecordedWordSchema>;
export type MenuState = v.InferOutput<typeof MenuStateSchema>;

/** The family, and the games of whoever is playing. */
export interface Household {
  roster: Roster;
  saves: Saves;
}

/** With an `heir`, nothing has changed yet: that name would take a guest's stickers and games. */
export type Naming = Household | { heir: string };

export interface Start extends Household {
  settings: Settings;
  run: Run;
  platform: string;
  systemLocale: Locale;
  systemPaper: PageSize;
  phrasebook: Phrasebook;
  launches: LaunchNews[];
}

export interface BackupContents {
  madeAt: string;
  playerNames: Showable[];
  games: number;
  lists: number;
  recordings: number;
  topTenEntries: number;
  /** Names the parts that are damaged, and will be left out. */
  damage: Message | null;
}

/** With any changes to ask about, the list has not been saved yet. */
export interface Saving {
  changes: Change[];
}

/** The list, or what a parent has to answer before it can be kept. */
export type Keeping =
  | { list: ListSummary }
  | { languages: string[] }
  | { namesake: Pick<ListSummary, 'id' | 'name'> }
  | Saving;

export interface PuzzleResult {
  playerId: string;
  firstTry: Attempt | null;
  /** How many guesses an unfinished go at it has had. */
  guessesSoFar: number;
}

/** Null where the player closed a file dialog without choosing. */
interface Responses {
  start: Start;
  takeLaunches: LaunchNews[];
  speakIn: Phrasebook;
  selectPlayer: Household;
  addPlayer: Result<Naming>;
  pickOrAddPlayer: Result<Naming>;
  editPlayer: Result<Naming>;
  removePlayer: Household;
  bringBackPlayer: Household;
  erasePlayer: Household;
  progress: GameProgress & { missed: MissedWord[] };
  skill: SkillSoFar;
  gameOf: { save: SaveOf<GameId>; records: Played[] };

  album: AlbumPage[];
  childrensSteps: Result<DrawnWord[][]>;
  wordsToPractise: DrawnWord[];
  print: Result<unknown>;
  savePdf: Result<string> | null;
  chosenWords: Result<ChosenList>;
  puzzleResults: PuzzleResult[];
  topTen: TopTen;
  eraseTopTen: TopTen;
  undoEraseTopTen: TopTen;
  isRecorded: boolean;
  recording: Result<Uint8Array<ArrayBuffer>>;
  saveRecording: Result<void>;
  eraseRecording: Result<void>;
  exportBackup: Result<string> | null;
  inspectBackup: Result<BackupContents> | null;
  restoreBackup: Result<Household & { settings: Settings; keptIn: string }>;
  lists: ListSummary[];
  listSummary: Result<ListSummary>;
  countWords: Result<number>;
  drawWord: Result<{ drawn: DrawnWord; order: WordOrder }>;
  openList: Result<Preview> | null;
  rereadList: Result<Preview>;
  keepList: Result<Keeping>;
  listUsers: Showable[];
  listLanguages: string[];
  listText: Result<string>;
  saveList: Result<Saving>;
  setListCapitals: Result<unknown>;
  renameList: Result<unknown>;
  copyList: Result<ListSummary>;
  removeList: Result<unknown>;
  restoreList: Result<unknown>;
  setSeparateAccents: Result<unknown>;
  setListLanguage: Result<unknown>;
  exportList: Result<string> | null;
  handOutList: Result<string> | null;
  removedLists: RemovedList[];
  listDraft: Draft | null;
}

/** What the main process tells the window unasked. */
export interface Events {
  command: CommandId;
  launch: undefined;
  notice: Message;
  savingTrouble: Message | null;
  /** The window was about to close, and these files have changes that are not saved. */
  unsaved: Showable[];
  listProgress: number;
  /** How far a backup or a restore has come. Null when it is over. */
  backupProgress: number | null;
}

export type RequestName = keyof typeof REQUESTS;
export type Request<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]>;
export type Response<Name extends RequestName> = Name extends keyof Responses
  ? Responses[Name]
  : unknown;

export type Handlers<Names extends RequestName = RequestName> = {
  [Name in Names]: (request: Request<Name>) => Response<Name> | Promise<Response<Name>>;
};

export interface Bridge {
  ask<Name extends RequestName>(
    name: Name,
    ...request: undefined extends Request<Name> ? [Request<Name>?] : [Request<Name>]
  ): Promise<Response<Name>>;
  on<Name extends keyof Events>(name: Name, listener: (news: Events[Name]) => void): void;
}
