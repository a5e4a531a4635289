import { basename } from 'node:path';
import type { Handlers, RequestName } from '../../shared/bridge/contract';
import { accept } from '../../shared/result';
import type { Launches } from '../launch/launches';
import type { DataFolder } from '../storage/data-folder';
import type { FileDialogs } from '../window/file-dialogs';
import type { Messenger } from './messenger';

type Names =
  | Extract<RequestName, `${string}List`>
  | 'lists'
  | 'listSummary'
  | 'listText'
  | 'countWords'
  | 'drawWord'
  | 'setSeparateAccents';

export function listHandlers(
  data: DataFolder,
  dialogs: FileDialogs,
  launches: Launches,
  messenger: Messenger,
): Handlers<Names> {
  const onProgress = (fraction: number): void => messenger.send('listProgress', fraction);
  return {
    lists: () => data.library.summaries(),
    listSummary: ({ id }) => data.library.summary(id),
    countWords: (choice) => data.library.count(choice),
    drawWord: ({ choice, order, avoid }) => data.library.draw(choice, order, Math.random, avoid),
    openList: async (source) => {
      if (source.from === 'drop' || source.from === 'paste')
        return data.library.open(source, onProgress);
      const path =
        source.from === 'launch' ? launches.listPath : await dialogs.open('Open word list');
      if (!path) return null;
      onProgress(0);
      return data.library.open({ path }, onProgress);
    },
    rereadList: (options) => data.library.reread(options, onProgress),
    cancelList: () => data.library.cancel(),
    keepList: ({ name }) => data.library.keep(name),
    listText: ({ id }) => data.library.textOf(id),
    saveList: ({ id, name, text }) => data.library.save(id, name, text),
    renameList: ({ id, name }) => data.library.rename(id, name),
    copyList: ({ id }) => data.library.copy(id),
    removeList: ({ id }) => data.library.remove(id),
    restoreList: ({ id }) => data.library.restore(id),
    setSeparateAccents: ({ id, on }) => data.library.setSeparateAccents(id, on),
    exportList: async ({ id }) => {
      const list = await data.library.summary(id);
      if (!list.ok) return list;
      const path = await dialogs.save('Export word list', `${list.value.name}.txt`);
      if (!path) return null;
      const exported = await data.library.exportTo(id, path);
      return exported.ok ? accept(basename(path)) : exported;
    },
  };
}
