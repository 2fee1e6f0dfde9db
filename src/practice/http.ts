import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';

/** Listens on loopback alone, and returns the origin. Port 0 picks a free one. */
export async function listenOnLoopback(server: Server, port: number): Promise<string> {
  server.listen(port, '127.0.0.1');
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function closeServer(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections();
  await closed;
}

/** A web page elsewhere can reach loopback, by its own host name or by ours. Only following its link is let in. */
export function isLocal({ headers, method }: IncomingMessage): boolean {
  const { host = '', origin, 'sec-fetch-site': site = 'same-origin', 'sec-fetch-dest': destination } = headers;
  const isOurName = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host);
  const isOurPage = origin === undefined || origin === `http://${host}`;
  return isOurName && isOurPage && (site === 'same-origin' || (method === 'GET' && destination === 'document'));
}

export function refuseUpgrade(socket: Duplex): void {
  socket.on('error', () => socket.destroy()).end('HTTP/1.1 403 Forbidden\r\n\r\n');
}

/** The request's body, or nothing if it is over `maxBytes`. */
export function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= maxBytes) chunks.push(chunk);
    });
    request.on('end', () => resolve(size <= maxBytes ? Buffer.concat(chunks) : undefined));
    request.on('error', reject);
  });
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  const text = JSON.stringify(body);
  response.writeHead(status, { 'content-type': 'application/json', 'content-length': Buffer.byteLength(text) });
  response.end(text);
}

/** The value in some JSON text, or nothing if it is not JSON. */
export function parseJson(text: Buffer | string): unknown {
  try {
    return JSON.parse(text.toString());
  } catch {
    return undefined;
  }
}
