import type { Side } from '../../engine/board/position.ts';

export const COLOURS = {
  night: '#030812',
  ink: '#06101c',
  hologram: '#4fd8ff',
  label: '#86bdd8',
  white: '#f4fbff',
  harm: '#ff5468',
  hurt: '#ff9aa4',
  strike: '#ff8391',
  help: '#5df2a0',
  stun: '#d9a1ff',
} as const;

export const SIDE_COLOURS: Record<Side, { light: string; main: string; deep: string }> = {
  gold: { light: '#fff1bd', main: '#ffc233', deep: '#3d2700' },
  blue: { light: '#dff1ff', main: '#58aeff', deep: '#08245c' },
};
