import type { BrowserWindow } from 'electron';
import { basename } from 'node:path';
import { accept, cancelled, refuse } from '../../shared/base/result';
import type { Handlers } from '../../shared/bridge/contract';
import type { Translator } from '../../shared/messages/translator';
import { cannotSave, causeOf } from '../storage/causes';
import { PATIENTLY_MS, writeAtomically } from '../storage/files';
import type { FileDialogs } from '../window/file-dialogs';

/** Electron's reasons are English text. It gives the second where no print service is running. */
const NO_PRINTER = /no printers|enumerate printers/i;

/** Both take the page as it is. Its print styles leave only the sheet that it has laid out. */
export function paperHandlers(
  { webContents }: BrowserWindow,
  dialogs: FileDialogs,
  t: Translator,
): Handlers<'print' | 'savePdf'> {
  return {
    print: ({ pageSize }) =>
      new Promise((resolve) => {
        webContents.print({ pageSize }, (isPrinted, reason) => {
          if (isPrinted) resolve(accept(undefined));
          else if (/cancel/i.test(reason)) resolve(cancelled());
          else if (NO_PRINTER.test(reason)) resolve(refuse('paper.noPrinter'));
          else resolve(refuse('paper.notPrinted', { reason }));
        });
      }),
    savePdf: async ({ name, pageSize }) => {
      const path = await dialogs.save(t('paper.saveTitle'), name, 'pdf');
      if (!path) return null;
      const pdf = await webContents.printToPDF({ pageSize, generateTaggedPDF: true });
      try {
        writeAtomically(path, pdf, { patienceMs: PATIENTLY_MS });
        return accept(basename(path));
      } catch (error) {
        return cannotSave(basename(path), causeOf(error));
      }
    },
  };
}
