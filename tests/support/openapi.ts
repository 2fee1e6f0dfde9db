import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { BodyCheck } from '../../src/practice/stand-in/rest.ts';

let check: BodyCheck | undefined;

/** Checks request bodies against Discord's API description, where `DISCORD_OPENAPI` names a copy of it. */
export function openApiCheck(): BodyCheck | undefined {
  const file = process.env.DISCORD_OPENAPI;
  if (file) check ??= checkAgainst(JSON.parse(readFileSync(file, 'utf8')));
  return check;
}

function checkAgainst({ paths, components }: any): BodyCheck {
  const ajv = new Ajv2020({ strict: false, validateFormats: false, validateSchema: false, inlineRefs: false });
  ajv.addSchema({ paths, components }, 'discord');
  return (route, body) => {
    const [method = '', path = ''] = route.split(' ');
    const operation = paths[path]?.[method.toLowerCase()];
    if (!operation) return [{ path: [], message: `The API description has no ${route}` }];
    if (!operation.requestBody) return [];
    const pointer = ['paths', path, method.toLowerCase(), 'requestBody', 'content', 'application/json', 'schema'];
    // ajv compiles a route's schema the first time that it is asked for, and keeps it.
    const validate = ajv.getSchema(`discord#/${pointer.map((part) => part.replaceAll('/', '~1')).join('/')}`)!;
    if (validate(asDescribed(body))) return [];
    return validate.errors!.map((error) => ({
      path: error.instancePath.split('/').slice(1),
      message: `${error.message} (API description)`,
    }));
  };
}

/** Discord takes permissions as text and an upload's index as a number, though its description says otherwise. */
function asDescribed(body: unknown): unknown {
  return JSON.parse(JSON.stringify(body ?? null), (key, value) => {
    if (key === 'default_member_permissions' && typeof value === 'string') return Number(value);
    if (key === 'attachments' && Array.isArray(value)) return value.map((file) => ({ ...file, id: String(file.id) }));
    return value;
  });
}
