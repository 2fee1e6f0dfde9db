import { AppError } from '../errors.ts';
import type { Upload } from '../files.ts';
import { MAX_FILE_BYTES } from '../limits/message.ts';
import { attachmentPayload, channelPayload, memberPayload, rolePayload, userPayload } from '../payloads.ts';
import type { State } from '../state.ts';
import type { Channel } from '../world.ts';

export type Mentionable = 'user' | 'role' | 'channel';
type Group = 'users' | 'members' | 'roles' | 'channels' | 'attachments';

/** Gathers an interaction's `resolved`: the people, roles, channels and files that its ids stand for. */
export class Resolver {
  resolved?: Partial<Record<Group, Record<string, object>>>;
  readonly #state: State;
  readonly #channel: Channel;

  constructor(state: State, channel: Channel) {
    this.#state = state;
    this.#channel = channel;
  }

  mention(kinds: readonly Mentionable[], id: string): string {
    const { world } = this.#state;
    const { guild } = this.#channel;
    const user = kinds.includes('user') && world.users.get(id);
    const role = kinds.includes('role') && guild?.roles.find((each) => each.id === id);
    const channel = kinds.includes('channel') && world.channels.get(id);
    if (!user && !role && !channel) throw new AppError(`There is no ${kinds.join(' or ')} "${id}" here.`);
    if (user) this.#add('users', id, userPayload(user));
    if (user && guild?.members.has(user)) this.#add('members', id, memberPayload(guild, user));
    if (role) this.#add('roles', id, rolePayload(role));
    if (channel) this.#add('channels', id, channelPayload(world, channel));
    return id;
  }

  upload(upload: unknown, fileTypes?: readonly string[] | null): string {
    if (!isUpload(upload)) throw new AppError('Choose a file.');
    const { name, bytes } = upload;
    if (bytes.length > MAX_FILE_BYTES) throw new AppError(`${name} is over Discord's limit of 10 MiB.`);
    if (fileTypes?.length && !fileTypes.some((type) => name.toLowerCase().endsWith(type))) {
      throw new AppError(`${name} is not one of ${fileTypes.join(', ')}.`);
    }
    const file = { id: this.#state.nextId(), name, bytes };
    this.#state.uploads.set(file.id, file);
    this.#add('attachments', file.id, attachmentPayload(file, this.#state.origin));
    return file.id;
  }

  #add(group: Group, id: string, payload: object): void {
    this.resolved = { ...this.resolved, [group]: { ...this.resolved?.[group], [id]: payload } };
  }
}

function isUpload(value: unknown): value is Upload {
  return typeof value === 'object' && value !== null && 'bytes' in value;
}
