import type { BrowserWindow } from 'electron';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import type { Disk } from '../storage/disk';
import { jsonFormat } from '../storage/formats';
import { topFile } from '../storage/layout';
import { StoredFile } from '../storage/stored-file';

const SETTLE_MS = 500;

const Pixels = v.pipe(v.number(), v.integer());

const WindowStateSchema = v.object({
  bounds: v.nullable(v.object({ x: Pixels, y: Pixels, width: Pixels, height: Pixels })),
  maximized: v.boolean(),
  fullScreen: v.boolean(),
});

export type WindowFile = StoredFile<v.InferOutput<typeof WindowStateSchema>>;

export function openWindowFile(folder: string, disk: Disk): WindowFile {
  const format = jsonFormat({
    kind: 'window',
    schema: WindowStateSchema,
    empty: () => ({ bounds: null, maximized: false, fullScreen: false }),
  });
  return new StoredFile(topFile(folder, 'window.json'), format, disk);
}

export function rememberPlace(window: BrowserWindow, file: WindowFile): void {
  let settling: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(settling);
    const [maximized, fullScreen] = [window.isMaximized(), window.isFullScreen()];
    const isNormal = !maximized && !fullScreen && !window.isMinimized();
    const place = {
      bounds: isNormal ? window.getBounds() : file.value.bounds,
      maximized,
      fullScreen,
    };
    if (!isDeepStrictEqual(place, file.value)) file.save(place);
  };
  const saveSoon = (): void => {
    clearTimeout(settling);
    settling = setTimeout(() => window.isDestroyed() || save(), SETTLE_MS);
  };
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save);
}
