/** The answer to a question, asked again whenever state that the question reads has changed. */
export class Fetched<T> {
  value = $state.raw<T>();
  /** True while `value` is still the answer to an earlier question. */
  isStale = $state(true);

  constructor(question: () => Promise<T> | undefined) {
    $effect(() => {
      let isLatest = true;
      this.isStale = true;
      void question()?.then((answer) => {
        if (!isLatest) return;
        this.value = answer;
        this.isStale = false;
      });
      return () => {
        isLatest = false;
      };
    });
  }

  /** The answer to the question as it stands now, once there is one. */
  get current(): T | undefined {
    return this.isStale ? undefined : this.value;
  }
}
