import type { Chance } from '../../src/engine/chance.ts';

/** Throws the faces in the list, which can be added to at any time, and otherwise leaves it to `afterwards`. */
export function scripted(faces: number[], afterwards: Chance): Chance {
  return (sides) => {
    const face = faces.shift();
    if (face === undefined) return afterwards(sides);
    if (face < 1 || face > sides) throw new RangeError(`A die of ${sides} sides cannot show the scripted ${face}.`);
    return face - 1;
  };
}
