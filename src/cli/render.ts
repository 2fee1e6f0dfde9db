import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { createInterface } from 'node:readline';
import type { Canvas } from '@napi-rs/canvas';
import type { Command } from 'commander';
import { parsePosition } from '../engine/board/notation.ts';
import type { Position } from '../engine/board/position.ts';
import { HostError } from '../runtime/host-error.ts';

export function addRenderCommands(program: Command): void {
  program
    .command('render')
    .description('draw a dejarik position')
    .argument('<position>', 'a position, or - to draw each line of standard input in turn')
    .requiredOption('--out <file>', 'where to write it: PNG if the name ends in .png, else JPEG')
    .action(async (argument: string, { out }: { out: string }): Promise<void> => {
      for await (const line of argument === '-' ? createInterface({ input: process.stdin }) : [argument]) {
        const position = parsePosition(line);
        if (!position.ok) throw new HostError(position.reason);
        await writePicture(position.value, out);
      }
    });
}

async function writePicture(position: Position, file: string): Promise<void> {
  // Imported here, so that the program's other calls start without the canvas.
  const { drawBoard } = await import('../render/board/board.ts');
  const picture = await drawBoard({ position }, extname(file).toLowerCase() === '.png' ? toPng : undefined);
  await writeFile(file, picture).catch((error: NodeJS.ErrnoException) => {
    throw new HostError(`Cannot write ${file} (${error.code}): give --out a file in a folder that you can write to.`);
  });
}

function toPng(canvas: Canvas): Promise<Buffer> {
  return canvas.encode('png');
}
