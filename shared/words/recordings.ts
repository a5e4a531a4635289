export const MAX_RECORDING_SECONDS = 15;

/** Enough for Opus to keep "f" apart from "th". */
export const RECORDING_BITS_PER_SECOND = 32_000;
export const RECORDING_TYPE = 'audio/webm;codecs=opus';

/** The encoder's rate is only an average, so this allows for four times as much. */
export const MAX_RECORDING_BYTES = (4 * MAX_RECORDING_SECONDS * RECORDING_BITS_PER_SECOND) / 8;
