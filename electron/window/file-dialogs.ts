import { app, dialog, type BrowserWindow } from 'electron';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Translator } from '../../shared/messages/translator';
import { startingFolder, withExtension } from './platform';

/** Native dialogs that open where the last one left off, which Electron does not do itself. */
export class FileDialogs {
  #folder: string | undefined;

  constructor(
    private readonly window: BrowserWindow,
    private readonly t: Translator,
  ) {}

  /** Shows every file, because files are told apart by content and not by name. */
  async open(title: string): Promise<string | undefined> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title,
      defaultPath: this.#start || undefined,
      properties: ['openFile'],
      filters: [{ name: this.t('file.anyKind'), extensions: ['*'] }],
    });
    return this.#remember(filePaths[0]);
  }

  async save(
    title: string,
    name: string,
    extension: 'json' | 'txt' | 'pdf',
  ): Promise<string | undefined> {
    const { filePath } = await dialog.showSaveDialog(this.window, {
      title,
      defaultPath: join(this.#start, `${name.replace(/[\\/:*?"<>|]/g, '-')}.${extension}`),
      filters: [{ name: this.t(`file.kind.${extension}`), extensions: [extension] }],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    return this.#remember(filePath ? withExtension(filePath, extension, existsSync) : undefined);
  }

  get #start(): string {
    return this.#folder ?? startingFolder((name) => app.getPath(name));
  }

  #remember(path: string | undefined): string | undefined {
    if (path) this.#folder = dirname(path);
    return path;
  }
}
