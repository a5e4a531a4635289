import { on } from './bridge';

/** What the player should know that belongs to no one panel. */
class Notices {
  sentences = $state<string[]>([]);
  savingTrouble = $state<string | null>(null);

  constructor() {
    on('notice', (sentence) => this.add(sentence));
    on('savingTrouble', (sentence) => (this.savingTrouble = sentence));
  }

  add(sentence: string): void {
    if (!this.sentences.includes(sentence)) this.sentences.push(sentence);
  }
}

export const notices = new Notices();
