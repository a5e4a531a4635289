import { systemPreferences, type BrowserWindow } from 'electron';

/** Lets the window ask for the microphone, and nothing else, while its recording panel is open. */
export function guardMicrophone({ webContents }: BrowserWindow): (isAllowed: boolean) => void {
  let isAllowed = false;
  // A page that crashes or is reloaded cannot say that its panel has closed.
  webContents.on('render-process-gone', () => (isAllowed = false));
  webContents.on('did-navigate', () => (isAllowed = false));
  webContents.session.setPermissionRequestHandler(async (_contents, permission, grant, details) => {
    const kinds = permission === 'media' && 'mediaTypes' in details ? details.mediaTypes : [];
    if (!isAllowed || kinds?.join() !== 'audio') return grant(false);
    // A Mac that refuses would otherwise hand over silence.
    const systemAgrees =
      process.platform !== 'darwin' || (await systemPreferences.askForMediaAccess('microphone'));
    grant(systemAgrees && isAllowed);
  });
  return (isOpen) => void (isAllowed = isOpen);
}
