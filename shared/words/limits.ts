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

export const MAX_PREVIEW_ENTRIES = 300;
export const MAX_SKIPPED_LINES = 5000;
