import { perft } from '../src/engine/board/perft.ts';
import { plainPerft } from '../tests/engine/board/plain-rules.ts';
import { position, vectors } from '../tests/engine/board/support.ts';

const DEPTH = 5;
const PLAIN_DEPTH = 4;
const RUNS = 3;

/** The best of a few runs, in leaves a second of processor time, so that other load matters little. */
function leavesPerSecond(count: () => number): number {
  const rates = Array.from({ length: RUNS }, () => {
    const before = process.cpuUsage();
    return (count() / process.cpuUsage(before).user) * 1e6;
  });
  return Math.max(...rates);
}

/** The lines to print about the speed of the board rules. */
export function benchPerft(): string[] {
  const start = position(vectors.perft[0]?.position ?? '');
  const packed = leavesPerSecond(() => perft(start, DEPTH));
  const plain = leavesPerSecond(() => plainPerft(start, PLAIN_DEPTH));
  return [
    `perft, first vector, depth ${DEPTH}: ${(packed / 1e6).toFixed(1)} million leaves a second`,
    `objects and arrays, depth ${PLAIN_DEPTH}: ${(plain / 1e6).toFixed(1)} million; bit masks are ${(packed / plain).toFixed(1)} times as fast`,
  ];
}
