import * as z from 'zod';
import { staysInside } from './files.js';

/** A config's list of files, folders and globs. */
export const paths = z.array(
  z
    .string()
    .trim()
    .min(1)
    .max(1024)
    .overwrite(withSlashes)
    .refine(staysInside, 'must be a path inside the repository: relative, and without ".."'),
);

/** Windows separates folders with backslashes. Beside slashes, one before a glob's own mark is an escape, and stays. */
function withSlashes(path: string): string {
  return path.replace(path.includes('/') ? /\\(?![[\](){}])/g : /\\/g, '/');
}
