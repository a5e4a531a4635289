import { basename } from 'node:path';
import { accept } from '../../shared/base/result';
import type { Handlers, RequestName } from '../../shared/bridge/contract';
import { languageIn } from '../../shared/languages/locales';
import type { Translator } from '../../shared/messages/translator';
import { displayName } from '../../shared/players/names';
import type { DataFolder } from '../data/data-folder';
import { usersOf } from '../family/list-users';
import { triedWords } from '../family/tried-words';
import type { Launches } from '../launch/launches';
import type { WasTried } from '../lists/editing';
import type { FileDialogs } from '../window/file-dialogs';
import type { Messenger } from './messenger';

type Names =
  | Extract<RequestName, `${string}${'List' | 'list'}${string}`>
  | 'countWords'
  | 'chosenWords'
  | 'childrensSteps'
  | 'drawWord'
  | 'setSeparateAccents';

export function listHandlers(
  data: DataFolder,
  dialogs: FileDialogs,
  launches: Launches,
  messenger: Messenger,
  t: Translator,
): Handlers<Names> {
  const onProgress = (fraction: number): void => messenger.send('listProgress', fraction);
  const spoken = (): string[] =>
    data.family.roster.players.flatMap(({ locale }) => (locale ? languageIn(locale) : []));
  const triedIn = (listId: string): WasTried => {
    const tried = triedWords(data.family, listId);
    return (wordId) => tried.has(wordId) || data.recordings.has({ listId, wordId });
  };
  return {
    lists: (locale) => data.lists.library.summaries(locale),
    listSummary: ({ id }) => data.lists.library.summary(id),
    countWords: (choice) => data.lists.playing.count(choice),
    chosenWords: (choice) => data.lists.playing.words(choice),
    childrensSteps: () => data.lists.playing.childrensSteps(),
    drawWord: ({ choice, order, avoid }) =>
      data.lists.playing.draw(choice, order, Math.random, avoid),
    openList: async (source) => {
      if (source.from === 'drop' || source.from === 'paste')
        return data.lists.importer.open(source, onProgress, spoken());
      const path =
        source.from === 'launch' ? launches.listPath : await dialogs.open(t('lists.openTitle'));
      if (!path) return null;
      onProgress(0);
      return data.lists.importer.open({ path }, onProgress, spoken());
    },
    listLanguages: () => data.lists.importer.languages(spoken()),
    rereadList: ({ corrections, made }) => data.lists.importer.reread(corrections, made),
    cancelList: () => data.lists.importer.cancel(),
    keepList: (answers) => data.lists.importer.keep({ ...answers, triedIn }),
    listText: ({ id }) => data.lists.library.textOf(id),
    saveList: ({ id, name, text, corrected }) =>
      data.lists.editor.save(id, name, text, { triedIn, corrected }),
    listUsers: ({ id }) => usersOf(data.family, id).map(displayName),
    setListCapitals: ({ id, count }) => data.lists.editor.setCapitalsCount(id, count),
    renameList: ({ id, name }) => data.lists.editor.rename(id, name),
    copyList: async ({ id }) => {
      const copy = await data.lists.library.copy(id);
      const recordings = copy.ok && (await data.recordings.copyList(id, copy.value.id));
      if (recordings && !recordings.ok) data.disk.tell(recordings.problem);
      return copy;
    },
    removeList: ({ id }) => data.lists.library.remove(id),
    eraseList: async ({ id }) => {
      data.lists.drafts.set(id, null);
      if (await data.lists.library.erase(id)) data.recordings.eraseList(id);
    },
    restoreList: ({ id }) => data.lists.library.restore(id),
    setSeparateAccents: ({ id, on }) => data.lists.editor.setSeparateAccents(id, on),
    setListLanguage: ({ id, language }) => data.lists.editor.setLanguage(id, language),
    removedLists: () => data.lists.library.removed(),
    listDraft: ({ id }) => data.lists.drafts.get(id),
    saveListDraft: ({ id, draft }) => data.lists.drafts.set(id, draft),
    handOutList: async ({ choice, name }) => {
      const path = await dialogs.save(t('lists.exportTitle'), name, 'txt');
      if (!path) return null;
      const saved = await data.lists.library.handOut(choice, name, path);
      return saved.ok ? accept(basename(path)) : saved;
    },
    exportList: async ({ id }) => {
      const list = await data.lists.library.summary(id);
      if (!list.ok) return list;
      const path = await dialogs.save(t('lists.exportTitle'), list.value.name, 'txt');
      if (!path) return null;
      const exported = await data.lists.library.exportTo(id, path);
      return exported.ok ? accept(basename(path)) : exported;
    },
  };
}
