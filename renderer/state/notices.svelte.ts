import { isSameMessage, message, type Message, type Showable } from '../../shared/base/message';
import type { Bridge, RequestName } from '../../shared/bridge/contract';

/** What the player should know that belongs to no one panel. */
export class Notices {
  messages = $state.raw<Message[]>([]);
  /** Good news. It goes by itself when the screen, the player or a list changes. */
  news = $state.raw<Message>();
  savingTrouble = $state.raw<Message | null>(null);
  /** Why the last request came to nothing, until the player has seen it. */
  failure = $state.raw<Message>();
  /** The files that Exit is warning of. */
  unsaved = $state.raw<Showable[]>();
  /** How far a backup or a restore has come, while one is under way. */
  backupProgress = $state<number | null>(null);

  /** For a screen reader alone. Each is a new object, so the same words can be said twice. */
  spoken = $state.raw<Message>();

  constructor(on: Bridge['on']) {
    on('notice', (notice) => this.add(notice));
    on('savingTrouble', (trouble) => (this.savingTrouble = trouble));
    on('unsaved', (files) => (this.unsaved = files));
    on('backupProgress', (fraction) => (this.backupProgress = fraction));
  }

  add(notice: Message): void {
    if (this.messages.some((other) => isSameMessage(other, notice))) return;
    this.messages = [...this.messages, notice];
  }

  fail(request: RequestName, error: unknown): void {
    // A box for each move would stop play.
    if (request === 'saveGames') return this.add(message('notice.moveNotSaved'));
    // Electron puts the name of its channel in front of the reason.
    const detail = String(error).replace(/^.*Error: /s, '');
    this.failure = message('cause.other', { detail });
  }
}
