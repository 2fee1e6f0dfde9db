import { expect, test } from 'vitest';
import { requestOf } from '../../src/discord/multipart.ts';

test('Node’s own parser reads an upload back, whatever its names and bytes', async () => {
  const files = [
    { name: 'board.jpg', bytes: Buffer.from([0xff, 0xd8, 0, 13, 10, 45, 45, 13, 10]) },
    { name: 'Señor "Q"\r\n.json', bytes: Buffer.from('{}') },
  ];
  const { body, headers } = requestOf({ body: { content: 'Ng’ok 💥' }, files });
  const form = await new Response(body, { headers }).formData();
  expect([...form.keys()]).toEqual(['files[0]', 'files[1]', 'payload_json']);
  expect(JSON.parse(form.get('payload_json'))).toEqual({ content: 'Ng’ok 💥' });
  expect(form.get('files[0]').type).toBe('image/jpeg');
  for (const [index, { name, bytes }] of files.entries()) {
    const file = form.get(`files[${index}]`);
    expect({ name: file.name, bytes: Buffer.from(await file.arrayBuffer()) }).toEqual({ name, bytes });
  }
});

test('a message with no files stays JSON', () => {
  expect(requestOf({ body: { content: 'Hi' }, files: [] })).toEqual({ body: { content: 'Hi' } });
});
