import type { IncomingMessage } from 'node:http';
import { parseJson, readBody } from '../http.ts';
import { ApiError, invalid } from './errors.ts';
import type { Upload, Uploads } from './files.ts';
import { MAX_REQUEST_BYTES } from './limits/message.ts';

export interface Payload {
  body: unknown;
  uploads: Uploads;
}

/** Reads a JSON body, or a multipart one with `payload_json` and `files[n]`. */
export async function readPayload(request: IncomingMessage): Promise<Payload> {
  const bytes = await readBody(request, MAX_REQUEST_BYTES);
  if (!bytes) throw new ApiError('request-too-big');
  const type = request.headers['content-type'] ?? '';
  const boundary = /^multipart\/form-data;.*boundary="?([^";]+)/.exec(type)?.[1];
  if (boundary) return parseMultipart(bytes, boundary);
  if (bytes.length === 0) return { body: undefined, uploads: new Map() };
  if (!type.startsWith('application/json')) throw invalid('content-type', 'Expected JSON or a multipart form');
  return { body: jsonBody(bytes), uploads: new Map() };
}

function jsonBody(bytes: Buffer): unknown {
  const body = parseJson(bytes);
  if (body === undefined) throw new ApiError('bad-json');
  return body;
}

function parseMultipart(bytes: Buffer, boundary: string): Payload {
  const delimiter = `\r\n--${boundary}`;
  const uploads = new Map<string, Upload>();
  let body: unknown = {};
  for (let start = 0, end = bytes.indexOf(delimiter); end >= 0; end = bytes.indexOf(delimiter, start)) {
    const headersEnd = bytes.indexOf('\r\n\r\n', start);
    const headers = bytes.toString('utf8', start, headersEnd);
    const content = bytes.subarray(headersEnd + 4, end);
    const [, index, name] = /name="files\[(\d+)\]"; filename="([^"]*)"/.exec(headers) ?? [];
    if (index && name) uploads.set(index, { name, bytes: content });
    else if (headers.includes('name="payload_json"')) body = jsonBody(content);
    start = end + delimiter.length;
  }
  return { body, uploads };
}
