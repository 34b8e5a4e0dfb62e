export default {
  roots: ['<rootDir>/packages', '<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  // `.ci/run` runs these: the one needs act, gh and Node 24, and the other several minutes.
  testPathIgnorePatterns: process.env.IRONWORKS_TOOLS ? [] : ['<rootDir>/test/(tools|slow)/'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  globalSetup: '<rootDir>/test/support/global-setup.js',
  globalTeardown: '<rootDir>/test/support/global-teardown.js',
  // Most of a test's time is spent waiting for git, a bundle or an agent.
  maxWorkers: '100%',
  // To start a process takes longer the larger its parent has grown, and the tests start thousands.
  workerIdleMemoryLimit: '200MB',
  testTimeout: 60_000,
};
