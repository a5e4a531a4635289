import { accept, refuse, type Result } from '../../../shared/base/result';
import { RECORDING_BITS_PER_SECOND, RECORDING_TYPE } from '../../../shared/words/recordings';

/** Of the loudest sound that could be recorded. A muted microphone's hiss stays below this. */
const QUIETEST_VOICE = 0.02;

export type Take = Result<Uint8Array<ArrayBuffer>>;

function peakOf(samples: Float32Array): number {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

/** An open microphone, which records one take after another until it is closed. */
export class Microphone {
  readonly #audio = new AudioContext();
  readonly #meter = new AnalyserNode(this.#audio, { fftSize: 4096 });

  private constructor(private readonly stream: MediaStream) {
    this.#audio.createMediaStreamSource(stream).connect(this.#meter);
  }

  static async open(): Promise<Result<Microphone>> {
    try {
      // Nothing plays meanwhile, and cancelling echoes would only blur the voice.
      const audio = { channelCount: 1, echoCancellation: false, autoGainControl: true };
      return accept(new Microphone(await navigator.mediaDevices.getUserMedia({ audio })));
    } catch (error) {
      const name = error instanceof Error ? error.name : '';
      if (name === 'NotFoundError') return refuse('microphone.missing');
      return refuse(name === 'NotAllowedError' ? 'microphone.refused' : 'microphone.failed');
    }
  }

  /** From 0 to 1. */
  get level(): number {
    const samples = new Float32Array(this.#meter.fftSize);
    this.#meter.getFloatTimeDomainData(samples);
    return Math.sqrt(peakOf(samples));
  }

  /** Records until `end` is settled, or the microphone is unplugged. */
  async record(end: Promise<unknown>): Promise<Take> {
    if (!this.stream.active) return refuse('microphone.missing');
    const recorder = new MediaRecorder(this.stream, {
      mimeType: RECORDING_TYPE,
      audioBitsPerSecond: RECORDING_BITS_PER_SECOND,
    });
    const recorded = new Promise<Blob>((resolve) => {
      recorder.ondataavailable = ({ data }) => resolve(data);
    });
    recorder.start();
    void end.then(() => recorder.stop());
    const bytes = await (await recorded).arrayBuffer();
    if (!this.stream.active) return refuse('microphone.missing');
    // A take that ended at once has too little in it to be decoded.
    const sound = await this.#audio.decodeAudioData(bytes.slice(0)).catch(() => undefined);
    const isHeard = sound && peakOf(sound.getChannelData(0)) >= QUIETEST_VOICE;
    return isHeard ? accept(new Uint8Array(bytes)) : refuse('microphone.silent');
  }

  close(): void {
    for (const track of this.stream.getTracks()) track.stop();
    void this.#audio.close();
  }
}
