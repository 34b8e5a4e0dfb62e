// Loaded before each action of a simulation. Octokit waits one second before it asks again, and four before a third
// try. No other job moves meanwhile, so the wait would change nothing.
const { setTimeout: wait } = globalThis;
globalThis.setTimeout = (action, delay, ...rest) =>
  wait(action, delay === 1000 || delay === 4000 ? 10 : delay, ...rest);
