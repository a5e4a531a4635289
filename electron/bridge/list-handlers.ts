import { basename } from 'node:path';
import { accept } from '../../shared/base/result';
import type { Handlers, RequestName } from '../../shared/bridge/contract';
import type { Translator } from '../../shared/messages/translator';
import type { DataFolder } from '../data/data-folder';
import { triedWords } from '../family/tried-words';
import type { Launches } from '../launch/launches';
import type { FileDialogs } from '../window/file-dialogs';
import type { Messenger } from './messenger';

type Names =
  | Extract<RequestName, `${string}${'List' | 'list'}${string}`>
  | 'countWords'
  | 'chosenWords'
  | 'listsInOtherLanguages'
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
  return {
    lists: () => data.lists.summaries(),
    listsInOtherLanguages: () => data.lists.inOtherLanguages(),
    listSummary: ({ id }) => data.lists.summary(id),
    countWords: (choice) => data.lists.count(choice),
    chosenWords: (choice) => data.lists.words(choice),
    childrensSteps: () => data.lists.childrensSteps(),
    drawWord: ({ choice, order, avoid }) => data.lists.draw(choice, order, Math.random, avoid),
    openList: async (source) => {
      if (source.from === 'drop' || source.from === 'paste')
        return data.lists.open(source, onProgress);
      const path =
        source.from === 'launch' ? launches.listPath : await dialogs.open(t('lists.openTitle'));
      if (!path) return null;
      onProgress(0);
      return data.lists.open({ path }, onProgress);
    },
    rereadList: (corrections) => data.lists.reread(corrections),
    cancelList: () => data.lists.cancel(),
    keepList: ({ name }) => data.lists.keep(name),
    listText: ({ id }) => data.lists.textOf(id),
    saveList: ({ id, name, text, corrected }) => {
      let tried: Set<string> | undefined;
      const wasTried = (wordId: string): boolean =>
        (tried ??= triedWords(data.family, id)).has(wordId);
      return data.lists.save(id, name, text, wasTried, corrected);
    },
    setListCapitals: ({ id, count }) => data.lists.setCapitalsCount(id, count),
    renameList: ({ id, name }) => data.lists.rename(id, name),
    copyList: ({ id }) => data.lists.copy(id),
    removeList: ({ id }) => data.lists.remove(id),
    eraseList: ({ id }) => {
      data.lists.drafts.set(id, null);
      return data.lists.erase(id);
    },
    restoreList: ({ id }) => data.lists.restore(id),
    setSeparateAccents: ({ id, on }) => data.lists.setSeparateAccents(id, on),
    setListLanguage: ({ id, language }) => data.lists.setLanguage(id, language),
    removedLists: () => data.lists.removed(),
    listDraft: ({ id }) => data.lists.drafts.get(id),
    saveListDraft: ({ id, draft }) => data.lists.drafts.set(id, draft),
    exportList: async ({ id }) => {
      const list = await data.lists.summary(id);
      if (!list.ok) return list;
      const path = await dialogs.save(t('lists.exportTitle'), list.value.name, 'txt');
      if (!path) return null;
      const exported = await data.lists.exportTo(id, path);
      return exported.ok ? accept(basename(path)) : exported;
    },
  };
}
