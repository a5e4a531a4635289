const PAUSE_MS = 500;

/** A half second after play ends in which input is ignored, so that a fast player sees the result. */
export class Pause {
  isOn = $state(false);

  start(): void {
    this.isOn = true;
    setTimeout(() => (this.isOn = false), PAUSE_MS);
  }
}
