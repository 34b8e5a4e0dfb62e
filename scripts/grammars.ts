import { copyFileSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { LANGUAGES } from '@ironworks/core/code/syntax/languages.js';
import { assetPath } from '../packages/core/src/base/assets.js';

/** Copies the grammars and their runtime into the assets, because the runtime does not survive bundling. */
export function stageGrammars(): void {
  const { resolve } = createRequire(assetPath('grammars'));
  const runtime = dirname(resolve('web-tree-sitter'));
  const grammars = dirname(resolve('@vscode/tree-sitter-wasm'));
  mkdirSync(assetPath('grammars'), { recursive: true });
  copyFileSync(join(runtime, 'web-tree-sitter.js'), assetPath('grammars/runtime.mjs'));
  copyFileSync(join(runtime, 'web-tree-sitter.wasm'), assetPath('grammars/runtime.wasm'));
  for (const name of new Set(LANGUAGES.map(({ grammar }) => grammar))) {
    copyFileSync(join(grammars, `tree-sitter-${name}.wasm`), assetPath(`grammars/${name}.wasm`));
  }
}
