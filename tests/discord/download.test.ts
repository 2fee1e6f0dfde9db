import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { download } from '../../src/discord/download.ts';

async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

const fetchFrom = (url, apiUrl) => download({ name: 'a', size: 1, url }, 100, apiUrl);

test('another host is never asked, directly or by a redirect', async () => {
  const asked = vi.fn((_, response) => response.end('x'));
  const other = await serve(asked);
  const standIn = await serve((_, response) => response.writeHead(302, { location: other }).end());
  await expect(fetchFrom(other, standIn)).rejects.toThrow('not on Discord');
  await expect(fetchFrom('no address', standIn)).rejects.toThrow('not on Discord');
  await expect(fetchFrom(standIn, standIn)).rejects.toThrow('did not hand over');
  expect(asked).not.toHaveBeenCalled();
});

test('a file that is larger than it claimed is cut off', async () => {
  const standIn = await serve((_, response) => response.write('x'.repeat(101)));
  await expect(fetchFrom(standIn, standIn)).rejects.toThrow('larger than the limit');
});

test('a file that never ends is given up on', async () => {
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(AbortSignal.timeout(50));
  onTestFinished(() => timeout.mockRestore());
  const standIn = await serve((_, response) => response.write('x'));
  await expect(fetchFrom(standIn, standIn)).rejects.toThrow('10 seconds');
});
