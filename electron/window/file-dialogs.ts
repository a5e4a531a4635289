import { app, dialog, type BrowserWindow } from 'electron';
import { dirname, join } from 'node:path';
import type { Translator } from '../../shared/messages/translator';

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
      defaultPath: this.#folder ?? app.getPath('documents'),
      properties: ['openFile'],
      filters: [{ name: this.t('file.anyKind'), extensions: ['*'] }],
    });
    return this.#remember(filePaths[0]);
  }

  async save(title: string, fileName: string): Promise<string | undefined> {
    const { filePath } = await dialog.showSaveDialog(this.window, {
      title,
      defaultPath: join(
        this.#folder ?? app.getPath('documents'),
        fileName.replace(/[\\/:*?"<>|]/g, '-'),
      ),
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    return this.#remember(filePath || undefined);
  }

  #remember(path: string | undefined): string | undefined {
    if (path) this.#folder = dirname(path);
    return path;
  }
}
