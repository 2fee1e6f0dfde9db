import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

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

/** A web page elsewhere can reach loopback, by its own name or ours. This is false for both. */
export function isLocal({ headers: { host = '', origin, 'sec-fetch-site': site }, method }: IncomingMessage): boolean {
  const isOurName = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host);
  const isOurPage = origin === undefined || origin === `http://${host}`;
  return isOurName && isOurPage && (method === 'GET' || site === undefined || site === 'same-origin');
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
