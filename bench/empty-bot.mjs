// The yardstick: a discord.js bot that does nothing but reply.
import { Client, Events, GatewayIntentBits } from 'discord.js';

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
const what = { type: 3, name: 'what', description: 'Anything', required: true };
client.on(Events.InteractionCreate, (interaction) => interaction.reply('Pong'));
client.once(Events.ClientReady, () =>
  client.application.commands.set([{ name: 'roll', description: 'Reply', options: [what] }]),
);
await client.login(process.env.DISCORD_TOKEN);
