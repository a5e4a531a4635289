import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { dirname, join } from 'node:path';

const ALL_FILES: FileFilter = { name: 'All files', extensions: ['*'] };

/** Native dialogs that open where the last one left off, which Electron does not do itself. */
export class FileDialogs {
  #folder: string | undefined;

  constructor(private readonly window: BrowserWindow) {}

  /** Shows every file, because files are told apart by content and not by name. */
  async open(title: string): Promise<string | undefined> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title,
      defaultPath: this.#folder ?? app.getPath('documents'),
      properties: ['openFile'],
      filters: [ALL_FILES],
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
