import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { closeServer, listenOnLoopback } from '../../src/practice/http.ts';
import { HostError } from '../../src/runtime/host-error.ts';
import { openPractice } from '../support/practice.ts';
import { scratchFolder } from '../support/scratch.ts';

const JSON_TYPE = { 'content-type': 'application/json' };
const STRANGERS = [
  { host: 'elsewhere.test' },
  { host: '127.0.0.1.elsewhere.test' },
  { origin: 'http://elsewhere.test' },
  { origin: 'http://127.0.0.1:1' },
  { origin: 'null' },
  { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'image' },
  { 'sec-fetch-site': 'same-site', 'sec-fetch-dest': 'iframe' },
];

/** `fetch` will not set these headers. The request always goes to the table's own address. */
async function statusOf(url: string, headers: Record<string, string>, body?: string) {
  const [response] = await once(request(url, { method: body ? 'POST' : 'GET', headers }).end(body), 'response');
  return response.resume().statusCode;
}

function firstFrame(url: string, headers: Record<string, string> = {}): Promise<any> {
  const socket = new WebSocket(url.replace('http', 'ws'), { headers });
  return once(socket, 'message').then(([frame]) => JSON.parse(String(frame)));
}

async function act(url: string, seatId: string, deed: object): Promise<any> {
  const body = JSON.stringify({ seatId, act: deed });
  return (await fetch(`${url}/act`, { method: 'POST', headers: JSON_TYPE, body })).json();
}

test('servers listen on loopback alone', async () => {
  const server = createServer();
  onTestFinished(() => closeServer(server));
  await listenOnLoopback(server, 0);
  expect(server.address()).toMatchObject({ address: '127.0.0.1' });
});

test('the page and the stand-in behind it refuse other hosts and origins', async () => {
  const { url, discord } = await openPractice();
  const { table } = await firstFrame(`${url}/updates`, { origin: url });
  const line = JSON.stringify({ seatId: table.seats[0].id, act: { kind: 'say', text: 'hello' } });
  for (const headers of STRANGERS.map((each) => each as Record<string, string>)) {
    expect(await statusOf(url, headers)).toBe(403);
    expect(await statusOf(`${url}/act`, { ...JSON_TYPE, ...headers }, line)).toBe(403);
    expect(await statusOf(`${discord.apiUrl}/v10/gateway/bot`, headers)).toBe(403);
    await expect(firstFrame(`${url}/updates`, headers)).rejects.toThrow('403');
    await expect(firstFrame(discord.origin, headers)).rejects.toThrow('403');
  }
  expect(await statusOf(`${url}/act`, { 'content-type': 'text/plain' }, line)).toBe(415);
  expect((await firstFrame(`${url}/updates`)).table.messages).toEqual([]);

  expect(await statusOf(url, { host: `localhost:${new URL(url).port}` })).toBe(200);
  expect(await statusOf(url, { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' })).toBe(200);
  expect(await statusOf(`${url}/act`, { ...JSON_TYPE, origin: url }, line)).toBe(200);
});

test('only the page is served, under a policy that keeps it off the network', async () => {
  const { url } = await openPractice();
  const policy = (await fetch(url)).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|http|\*/);
  for (const path of ['/practice.db', '/..%2fpackage.json', '/files/1/a.png', '/%']) {
    expect(await statusOf(url + path, {})).toBe(404);
  }
});

test('bad requests are told what is wrong, and the table carries on', async () => {
  const { url } = await openPractice();
  const [han, leia] = (await firstFrame(`${url}/updates`)).table.seats.map(({ id }: any) => id);
  const errorOf = async (seat: string, deed: object) => (await act(url, seat, deed)).error;
  expect(await statusOf(`${url}/act`, JSON_TYPE, '{')).toBe(200);
  expect(await errorOf('1', { kind: 'say', text: 'a' })).toContain('did not understand');
  expect(await errorOf(han, { kind: 'say', text: 'a'.repeat(2001) })).toContain('2000');
  expect(await errorOf(han, { kind: 'say', text: 'a'.repeat(26 * 2 ** 20) })).toContain('10 MiB');
  expect(await errorOf(han, { kind: 'command', name: 'warp', options: {} })).toContain('no command /warp');
  expect(await errorOf(han, { kind: 'use', messageId: '1', customId: 'a', values: [] })).toContain('gone');
  expect(await errorOf(han, { kind: 'submit', formId: '1', fields: {} })).toContain('expired');

  expect(await act(url, han, { kind: 'command', name: 'help', options: {} })).toEqual({});
  const [help] = (await firstFrame(`${url}/updates`)).table.messages;
  expect(await errorOf(leia, { kind: 'use', messageId: help.id, customId: 'a', values: [] })).toContain('cannot see');
});

test('a port in use, or a page that is not built, gets one sentence', async () => {
  const { url } = await openPractice();
  const port = Number(new URL(url).port);
  await expect(openPractice({ port })).rejects.toEqual(
    new HostError(`Port ${port} is in use: set PORT to another one, or to 0 for any that is free.`),
  );
  await expect(openPractice({ pageFolder: scratchFolder() })).rejects.toThrow('npm run build');
});

test('the seats and the channel keep their ids, which saved games name', async () => {
  const { url } = await openPractice();
  const { seats, channel } = (await firstFrame(`${url}/updates`)).table;
  expect([channel, ...seats].map(({ name, id }) => `${name} ${id}`)).toMatchInlineSnapshot(`
    [
      "practice-table 845571686404194307",
      "Han 845571686404194309",
      "Leia 845571686404194310",
      "Luke 845571686404194311",
      "Chewie 845571686404194312",
      "Lando 845571686404194313",
    ]
  `);
});
