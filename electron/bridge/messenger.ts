import type { WebContents } from 'electron';
import type { Message } from '../../shared/base/message';
import { CHANNEL } from '../../shared/bridge/channel';
import type { Events } from '../../shared/bridge/contract';
import type { DiskListener } from '../storage/disk';

/** Tells the window what happens. Notices from while it was not listening are kept for it. */
export class Messenger implements DiskListener {
  #page: WebContents | undefined;
  #notices: Message[] = [];
  #trouble: Message | null = null;

  connect(page: WebContents): void {
    // After a crash nothing listens until the page has loaded again.
    if (page !== this.#page) page.once('render-process-gone', () => (this.#page = undefined));
    this.#page = page;
    for (const notice of this.#notices.splice(0)) this.send('notice', notice);
    this.send('savingTrouble', this.#trouble);
  }

  send<Name extends keyof Events>(name: Name, news: Events[Name]): void {
    if (this.#page && !this.#page.isDestroyed()) this.#page.send(CHANNEL, name, news);
  }

  onNotice(notice: Message): void {
    if (this.#page) this.send('notice', notice);
    else this.#notices.push(notice);
  }

  onTrouble(trouble: Message | null): void {
    this.#trouble = trouble;
    this.send('savingTrouble', trouble);
  }
}
