export const MAX_FILE_MEGABYTES = 20;
export const MAX_UNPACKED_MEGABYTES = 100;
export const MEGABYTE = 1024 * 1024;

export const MAX_ENTRIES = 1_000_000;
export const MAX_CATEGORIES = 1000;
export const MAX_COLUMNS = 200;
export const MAX_KEYS = 80;

export const MAX_WORD_LENGTH = 60;
export const MAX_CLUE_LENGTH = 500;
export const MAX_PICTURE_LENGTH = 32;
/** For the name of a list or of a category. */
export const MAX_NAME_LENGTH = 100;

export const MAX_READING_SECONDS = 60;
export const MAX_READING_MEGABYTES = 1500;

/** A text box with more lines or characters than these freezes the window. */
export const MAX_EDITOR_LINES = 20_000;
export const MAX_PASTED_LINES = 1000;
export const MAX_PASTED_LENGTH = 100_000;

/** For a game that shows all of its words on one page. */
export const MAX_WORDS_AT_ONCE = 500;

export const MAX_PREVIEW_ROWS = 5000;
export const MAX_SKIPPED_LINES = 5000;
