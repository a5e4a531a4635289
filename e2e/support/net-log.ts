import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base } from './app';

interface NetLog {
  constants: { logEventTypes: Record<string, number> };
  events: { type: number; params?: { url?: string; host?: string; address?: string } }[];
}

/** The log has an event a line, and the app may exit before Chromium has written its ending. */
function readNetLog(path: string): NetLog {
  const [constants, opening, ...lines] = readFileSync(path, 'utf8').split('\n').slice(0, -1);
  const events = lines
    .filter((line) => line.startsWith('{'))
    .map((line) => line.replace(/(,|][,}]?)$/, ''));
  return JSON.parse(`${constants}${opening}${events.join()}]}`);
}

/** Every host that Chromium asked for a page, looked up by name, or connected to. */
export function hostsIn(netLogPath: string) {
  const { constants, events } = readNetLog(netLogPath);
  const { HOST_RESOLVER_MANAGER_REQUEST, TCP_CONNECT_ATTEMPT } = constants.logEventTypes;
  const places = events.flatMap(({ type, params }) => {
    if (type === HOST_RESOLVER_MANAGER_REQUEST) return params?.host ?? [];
    if (type === TCP_CONNECT_ATTEMPT) return params?.address ?? [];
    return params?.url ?? [];
  });
  const outside = places.filter((place) => !place.startsWith('app://guesswork/'));
  return [...new Set(outside.map((place) => place.replace(/^\w+:\/\//, '').split('/')[0]))];
}

/** Stands for the outside world, on this computer. */
async function startLoopbackServer() {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url ?? '');
    response.writeHead(200, { connection: 'close' }).end();
  }).unref();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { host, url: `http://${host}/`, requests, close: () => server.close() };
}

export const test = base.extend<{ server: Awaited<ReturnType<typeof startLoopbackServer>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await startLoopbackServer();
    await use(server);
    server.close();
  },
});
