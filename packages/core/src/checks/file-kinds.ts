import type { AnalyzedFile } from '../code/analysis.js';
import { extensionOf, LANGUAGES, languageOf, relatedExtensions } from '../code/syntax/languages.js';
import type { Classify } from '../paths/classify.js';
import { lineAt } from './lines.js';

const GUEST_FAMILIES = new Map(
  LANGUAGES.flatMap(({ family, guests = [] }) => guests.map((guest) => [guest, family] as const)),
);

const GENERATED_HEADER =
  /^[ \t]*(?:\/\/|\/?\*|#|--|<!--|""").{0,80}(?:@generated\b|\bauto-?generated(?:>| by| file| code| from)|\b(?:file|code) (?:is |was )?(?:automatically |auto-?)?generated (?:by|from|auto)|generated.{0,120}do not (?:edit|modify))/im;

const RUST_TESTS =
  /^[ \t]*#\[(?:cfg\((?:all\()?test\b.*\]\s*(?:#\[.*\s*)*(?:pub )?mod \w+ *\{|(?:\w+::)?test\])/m;

/** By its path or by a marker at its top. */
export function isGeneratedFile({ file, after }: AnalyzedFile, classify: Classify): boolean {
  return classify(file.path).generated || GENERATED_HEADER.test(after?.text.slice(0, 1000) ?? '');
}

/** A test file, or one in a language that keeps its tests beside the code. */
export function mayHoldTests({ file, language }: AnalyzedFile, classify: Classify): boolean {
  return language === 'rust' || classify(file.path).test;
}

/** Code that is there to be read or timed. A Java package such as `com/example` is not. */
export function isSample(path: string): boolean {
  return /^(?:(?:packages|apps|crates)\/)?(?:example|sample|demo|bench|benchmark|doc)s?\/|(?:^|\/)(?:_?examples|samples|benches|benchmarks)\/|\.stories\./i.test(
    path,
  );
}

/** A script that a migration tool runs once. */
export function isMigration(path: string): boolean {
  return /(?:^|\/)(?:migrations?|db\/\w*migrate|alembic)\//i.test(path);
}

/** The same for files whose code can call each other. */
export function familyOf(path: string): string {
  return languageOf(path)?.family ?? GUEST_FAMILIES.get(extensionOf(path)) ?? relatedExtensions(path).join();
}

/** Where a Rust file's tests begin, which by custom end it. Infinity where there are none. */
function inlineTestsOffset(path: string, text: string): number {
  const offset = path.endsWith('.rs') ? text.search(RUST_TESTS) : -1;
  return offset < 0 ? Number.POSITIVE_INFINITY : offset;
}

/** The same as a line. */
export function inlineTestsStart(path: string, text = ''): number {
  const offset = inlineTestsOffset(path, text);
  return Number.isFinite(offset) ? lineAt(text, offset).line : offset;
}

/** Empty where there are none. */
export function inlineTestsOf(path: string, text: string): string {
  return text.slice(inlineTestsOffset(path, text));
}

/** Set-up that happens to be code: what lies in a dot folder, and the scripts that build and ship the project. */
export function isTooling(path: string): boolean {
  return /^build\/|(?:^|\/)(?:\.\w|build\.rs$|(?:build|ci|release|install|setup|bootstrap)[\w-]*\.(?:sh|ps1|bat|cmd)$)/i.test(
    path,
  );
}
