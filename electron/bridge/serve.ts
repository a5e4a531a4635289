import { ipcMain } from 'electron';
import * as v from 'valibot';
import { CHANNEL } from '../../shared/bridge/channel';
import {
  REQUESTS,
  type Handlers,
  type Request,
  type RequestName,
} from '../../shared/bridge/contract';
import { isOwnUrl } from '../window/pages';

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(REQUESTS, name);
}

function answer<Name extends RequestName>(
  handlers: Handlers,
  name: Name,
  message: unknown,
): unknown {
  const checked = v.safeParse(REQUESTS[name], message);
  if (!checked.success) throw new Error(`Refused a malformed ${name} message.`);
  return handlers[name](checked.output as Request<Name>);
}

/** The one door into the main process: it checks the sender, the name and the shape. */
export function serve(handlers: Handlers): void {
  ipcMain.handle(CHANNEL, ({ senderFrame }, name: unknown, message: unknown) => {
    if (!senderFrame || !isOwnUrl(senderFrame.url)) throw new Error('Refused a stranger.');
    if (!isRequestName(name)) throw new Error('Refused an unknown message.');
    return answer(handlers, name, message);
  });
}
