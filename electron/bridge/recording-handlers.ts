import type { Handlers } from '../../shared/bridge/contract';
import type { DataFolder } from '../data/data-folder';

type Names = 'isRecorded' | 'recording' | 'saveRecording' | 'eraseRecording';

export function recordingHandlers({ recordings }: DataFolder): Handlers<Names> {
  return {
    isRecorded: (word) => recordings.has(word),
    recording: (word) => recordings.read(word),
    saveRecording: ({ word, sound }) => recordings.save(word, sound),
    eraseRecording: (word) => recordings.erase(word),
  };
}
