import { setFlagsFromString } from 'node:v8';

/** Roughly the bytes of code that a function runs before V8 optimises it. By default that is 1,800,000. */
const TIERING_BUDGET = 180_000_000;

/**
 * To optimise the HTTP parser of `fetch` or tree-sitter's runtime takes longer than an ordinary job spends in them,
 * and the process cannot exit meanwhile. This holds for what is instantiated from here on.
 */
export function postponeWasmOptimization(): void {
  setFlagsFromString(`--wasm-tiering-budget=${TIERING_BUDGET}`);
}
