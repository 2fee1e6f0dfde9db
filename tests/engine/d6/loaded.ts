/** Chance that throws these faces in order, and fails when asked for one more. */
export function loaded(...faces) {
  const chance = () => {
    if (faces.length === 0) throw new Error('More dice were thrown than the test loaded.');
    return faces.shift() - 1;
  };
  return Object.assign(chance, { left: () => faces.length });
}
