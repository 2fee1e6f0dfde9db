import { onTestFinished, vi } from 'vitest';
import { App } from '../../../src/practice/stand-in/app/index.ts';
import { StandIn, type StandInOptions } from '../../../src/practice/stand-in/index.ts';
import type { Interaction } from '../../../src/practice/stand-in/interaction.ts';
import { Stage } from '../../support/stage.ts';

export const button = (id: string, more = {}) => ({
  type: 2,
  style: 1,
  label: id.slice(0, 80),
  custom_id: id,
  ...more,
});
export const row = (...components: object[]) => ({ type: 1, components });
export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));
export const long = (length: number) => 'x'.repeat(length);

/** A stand-in with no bot, so that a test can send it whatever a faulty bot might. */
export async function openBareStandIn(options: StandInOptions = {}) {
  let time = Date.UTC(2026, 4, 4);
  const discord = await StandIn.start({ now: () => time, ...options });
  onTestFinished(() => discord.close());
  const stage = new Stage(discord);
  const applicationId = discord.world.bot.id;
  const dispatch = vi.spyOn(discord.gateway, 'dispatch');
  const what = { type: 3, name: 'what', description: 'What', autocomplete: true };
  discord.commands.replace([{ name: 'ping', description: 'Ping', options: [what], integration_types: [0, 1] }]);

  async function call(
    line: string,
    body?: unknown,
    files: Record<string, string | Buffer> = {},
    token = discord.token,
  ) {
    const [method, path] = line.split(' ');
    const form = new FormData();
    for (const [index, [name, bytes]] of Object.entries(files).entries()) {
      form.set(`files[${index}]`, new Blob([bytes]), name);
    }
    form.set('payload_json', JSON.stringify(body));
    const isForm = Object.keys(files).length > 0;
    const response = await fetch(`${discord.apiUrl}/v10${path}`, {
      method,
      headers: { authorization: `Bot ${token}`, ...(!isForm && { 'content-type': 'application/json' }) },
      body: isForm ? form : JSON.stringify(body),
    });
    const json: any = response.status === 204 ? {} : await response.json();
    return { status: response.status, code: json.code, json };
  }

  /** The routes that the interaction's token opens. */
  function tokenOf(interaction: Interaction) {
    const event: any = dispatch.mock.lastCall![2];
    const webhook = `/webhooks/${applicationId}/${event.token}`;
    return {
      interaction,
      event,
      answer: (type: number, data?: object) =>
        call(`POST /interactions/${event.id}/${event.token}/callback?with_response=true`, { type, data }),
      edit: (body: object, id = '%40original') => call(`PATCH ${webhook}/messages/${id}`, body),
      remove: () => call(`DELETE ${webhook}/messages/@original`),
      followUp: (body: object) => call(`POST ${webhook}`, body),
    };
  }

  const appAt = (channel = stage.channel, person = stage.han) => new App(discord, person.user, channel.state);
  return {
    ...stage,
    stage,
    applicationId,
    call,
    tokenOf,
    appAt,
    command: (channel = stage.channel) => tokenOf(appAt(channel).command('ping', {})),
    post: (body: object, files?: Record<string, string | Buffer>, channel = stage.channel) =>
      call(`POST /channels/${channel.id}/messages`, body, files),
    skip(ms: number) {
      time += ms;
    },
  };
}
