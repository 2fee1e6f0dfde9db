const DISCORD_EPOCH = 1_420_070_400_000;
const TIME_SHIFT = 22n;

/** Makes ids from the time and a count alone, so that two runs on one fake clock get the same ones. */
export function snowflakes(now: () => number): () => string {
  let count = 0;
  return () => {
    count = (count + 1) % 2 ** Number(TIME_SHIFT);
    return String((BigInt(Math.floor(now()) - DISCORD_EPOCH) << TIME_SHIFT) | BigInt(count));
  };
}

export function timeOf(id: string): number {
  return Number(BigInt(id) >> TIME_SHIFT) + DISCORD_EPOCH;
}

/** Events from outside any guild go to shard 0. */
export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId ? Number((BigInt(guildId) >> TIME_SHIFT) % BigInt(shardCount)) : 0;
}
