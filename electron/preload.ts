import { contextBridge, ipcRenderer } from 'electron';
import { CHANNEL } from '../shared/bridge/channel';
import type { Bridge } from '../shared/bridge/contract';

const bridge: Bridge = {
  ask: (name, ...request) => ipcRenderer.invoke(CHANNEL, name, ...request),
  on: (name, listener) => {
    ipcRenderer.on(CHANNEL, (_event, heard, news) => heard === name && listener(news));
  },
};

contextBridge.exposeInMainWorld('guesswork', bridge);
