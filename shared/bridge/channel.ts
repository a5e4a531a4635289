/** The one channel each way between the window and the main process. */
export const CHANNEL = 'guesswork';
