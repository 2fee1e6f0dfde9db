/** The droid has more requests waiting than it will hold. Nothing was done, so the request can be made again. */
export class DroidBusy extends Error {
  constructor() {
    super('The droid has too much to do just now.');
  }
}

/** Lets a few jobs run at once, and a bounded number wait their turn. */
export class Lane {
  private readonly waiting: (() => void)[] = [];
  private readonly mostWaiting: number;
  private free: number;

  constructor(width: number, mostWaiting: number) {
    this.free = width;
    this.mostWaiting = mostWaiting;
  }

  async run<Value>(job: () => Promise<Value>): Promise<Value> {
    if (this.free > 0) this.free--;
    else if (this.waiting.length >= this.mostWaiting) throw new DroidBusy();
    else await new Promise<void>((resume) => this.waiting.push(resume));
    try {
      return await job();
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.free++;
    }
  }
}
