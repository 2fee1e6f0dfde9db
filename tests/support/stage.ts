import { ChannelType } from 'discord.js';
import type { StandIn } from '../../src/practice/stand-in/index.ts';
import type { Interaction } from '../../src/practice/stand-in/interaction.ts';
import type { User } from '../../src/practice/stand-in/world.ts';
import { Person } from './person.ts';
import { Channel, Server } from './places.ts';

const PATIENCE = 15_000;

/** How to wait for a bot, which depends on where it runs. */
export interface Waits {
  /** Resolves when the bot has dealt with an interaction. */
  waitFor(interaction: Interaction): Promise<unknown>;
  /** Resolves when the bot has dealt with everything so far. */
  settle(): Promise<void>;
}

/**
 * People and places on a stand-in, with no test runner and no bot of its own, so that scripts can use it too.
 * Unless `waits` says otherwise, an action returns the moment that its answer can be seen.
 */
export class Stage {
  readonly discord: StandIn;
  readonly waitFor: Waits['waitFor'];
  readonly settle: Waits['settle'];
  readonly server: Server;
  readonly channel: Channel;
  readonly han: Person;
  readonly leia: Person;
  readonly luke: Person;
  readonly chewie: Person;
  /** The only one with Manage Server. */
  readonly lando: Person;
  /** The bot's own user, to name in an option. */
  readonly botUser: User;

  constructor(discord: StandIn, waits: Partial<Waits> = {}) {
    this.discord = discord;
    this.waitFor = waits.waitFor ?? ((interaction) => interaction.until(() => interaction.isAnswered, PATIENCE));
    this.settle = waits.settle ?? (() => discord.gateway.delivered());
    this.botUser = discord.world.bot;
    this.server = this.addServer({ name: 'Millennium Falcon' });
    this.channel = this.server.channel;
    this.han = this.addPerson('Han');
    this.leia = this.addPerson('Leia');
    this.luke = this.addPerson('Luke');
    this.chewie = this.addPerson('Chewie');
    this.lando = this.addPerson('Lando').set({ managesServer: true });
  }

  readonly addPerson = (name: string, { isBot = false } = {}): Person =>
    new Person(this, this.discord.world.addUser(name, isBot), this.channel);

  /** The nth server, counting the first as 0, is on shard n modulo the shard count. */
  readonly addServer = ({ name = 'Echo Base', hasBot = true, allowsExternalApps = true } = {}): Server => {
    const guild = Object.assign(this.discord.world.addGuild(name), { allowsExternalApps });
    const server = new Server(this, guild);
    if (hasBot) this.discord.admin.addBot(guild);
    return server;
  };

  /** A person's DM with the bot. */
  readonly dm = (person: Person): Channel => new Channel(this, this.discord.world.dmWith(person.user));

  /** A group DM, where the bot is only a user-installed app. */
  readonly groupDm = (...people: Person[]): Channel => {
    const details = { name: 'group', type: ChannelType.GroupDM, recipients: people.map(({ user }) => user) };
    return new Channel(this, this.discord.world.addChannel(details));
  };

  personOf(user: User): Person {
    return new Person(this, user, this.channel);
  }
}
