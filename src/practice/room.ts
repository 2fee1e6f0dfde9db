import { App } from './stand-in/app/index.ts';
import type { StandIn } from './stand-in/index.ts';
import { type Channel, type Guild, memberOf, type User } from './stand-in/world.ts';

// Ids follow from the order in which things are made, and saved games name them: add only at the end.
const SEATS = ['Han', 'Leia', 'Luke', 'Chewie', 'Lando'];
const MANAGER = 'Lando';

/** The practice table's one server and channel, and the people in it. */
export class Room {
  readonly discord: StandIn;
  readonly guild: Guild;
  readonly channel: Channel;
  readonly seats: User[];

  constructor(discord: StandIn) {
    const { world, admin } = discord;
    this.discord = discord;
    this.guild = world.addGuild('Millennium Falcon');
    this.channel = admin.addChannel(this.guild, 'practice-table');
    const role = world.addRole(this.guild, 'Rebels');
    this.seats = SEATS.map((name) => world.addUser(name));
    for (const seat of this.seats) {
      const managesServer = seat.name === MANAGER;
      Object.assign(memberOf(this.guild, seat), { managesServer, roles: managesServer ? [] : [role] });
    }
    admin.addBot(this.guild);
  }

  appOf(seat: User): App {
    return new App(this.discord, seat, this.channel);
  }
}
