import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because installing needs the network and takes minutes.
export default defineConfig({ test: { include: ['tests/package/*.check.ts'], testTimeout: 1_200_000 } });
