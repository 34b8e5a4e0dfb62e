import type { Finding } from '../../model/finding.js';
import type { ReviewRecord } from '../../model/record.js';

/**
 * Fits a free-form review to the change that it is about. It may name a file by its place on a runner or by its
 * last parts, where matching and scores need the whole path.
 */
export function fittedToChange(
  review: ReviewRecord,
  changed: readonly string[],
  allFiles: readonly string[],
): ReviewRecord {
  const known = new Set(allFiles);
  const resolved = (finding: Finding): Finding => {
    const { path } = finding;
    if (path === null || known.has(path)) return finding;
    const parts = path.split('/');
    const tail = parts.map((_, from) => parts.slice(from).join('/')).find((each) => known.has(each));
    if (path.startsWith('/')) return { ...finding, path: tail ?? path };
    const [only = path, second] = changed.filter((file) => file.endsWith(`/${path}`));
    return second === undefined ? { ...finding, path: only } : finding;
  };
  return { ...review, findings: review.findings.map(resolved) };
}
