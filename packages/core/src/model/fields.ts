import { z } from 'zod';

/** Callers hand these to git, so one must never look like a flag. */
export const hashSchema = z.string().regex(/^[0-9a-f]{4,64}$/);

/** ISO 8601. */
export const timeSchema = z
  .string()
  .refine((value) => /^\d{4}-\d\d-\d\dT/.test(value) && !Number.isNaN(Date.parse(value)));
