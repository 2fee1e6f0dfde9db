// Loaded into the bot's process, since a thread cannot be killed from outside it.
const workers = new Set();

process.on('worker', (worker) => workers.add(worker.once('exit', () => workers.delete(worker))));
process.on('SIGUSR2', () => {
  for (const worker of workers) void worker.terminate();
  console.log(JSON.stringify({ msg: 'crashed workers', count: workers.size }));
});
